"""One module for each look that a map can name."""

from games.chase.view.art.looks import garden, hall, kitchen, lounge, playroom

LOOKS = {
    "lounge": lounge.LOOK,
    "kitchen": kitchen.LOOK,
    "garden": garden.LOOK,
    "hall": hall.LOOK,
    "playroom": playroom.LOOK,
}
