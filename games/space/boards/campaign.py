"""The campaign: small boards, each with one trick. docs/space.md has the trials that they pass."""

from games.space.boards.level import Level, Voyage

_SECTORS = {
    "Launch Pad": (
        Level(
            "Lift Off",
            7,
            """
            ...#...
            .S.#.#.
            .....#.
            .##...B
            ....#..
            """,
            "{steer}, to fly to the base. Each move costs 1: keep the score low.",
        ),
        Level(
            "Fire in the Hole",
            26,
            """
            ...X...
            .S.X.#.
            ...#...
            .#.X.B.
            ...X..#
            """,
            "Steer at a rock to aim, then bomb it for 20. No bomb breaks iron.",
        ),
        Level(
            "Elbow Room",
            9,
            """
            ..#X...
            .S.X.#.
            ...o..#
            ..#X.#B
            ...X...
            """,
            "Fly into a boulder to push it. That costs only 1.",
        ),
        Level(
            "Slippery",
            10,
            """
            B..#===
            ..#S===
            ...##==
            ...====
            ...#===
            """,
            "On ice you slide until something stops you, all for one move.",
        ),
        Level(
            "Bring Your Own Brake",
            11,
            """
            ====...
            ====S..
            ===#.o.
            #=#....
            B==#...
            """,
            "Nothing stops you where you need to stop. Not yet.",
        ),
        Level(
            "Curling",
            13,
            """
            ..==##=
            ..=#B==
            .o..#==
            .S..===
            ...#===
            """,
            "Boulders slide too.",
        ),
    ),
    "Cargo Run": (
        Level(
            "Two Parcels",
            17,
            """
            .#$#...
            .So...$
            ...#...
            B......
            .......
            """,
            "The base stays shut until all the cargo is aboard.",
        ),
        Level(
            "Shut Door",
            14,
            """
            #==.B..
            ===#...
            ====#..
            ===#.S.
            ===$#..
            """,
            "A shut base is as good a place to stop as any.",
        ),
        Level(
            "Traffic Jam",
            15,
            """
            ...#.#.
            ...o.oS
            .#..o..
            ..#.#..
            ..B#...
            """,
            "You can push one boulder, but never two in a row.",
        ),
        Level(
            "Purple Haze",
            30,
            """
            ~~.==~~
            .S.==#B
            .o.#==X
            #..==#$
            ======~
            """,
            "A move that ends in a nebula costs 5.",
        ),
        Level(
            "Make Room",
            50,
            """
            ..X#...
            #..o..#
            ..X#..#
            .BX.$S.
            .X...#.
            """,
            "A boulder needs somewhere to go.",
        ),
        Level(
            "Cannon",
            17,
            """
            =......
            =#.....
            #=#....
            B==X.oS
            .==.o..
            """,
            "One boulder can stop another.",
        ),
    ),
    "The Glacier": (
        Level(
            "Tip of the Iceberg",
            29,
            """
            .=A====
            B##====
            ##.##==
            #....=#
            .S..#==
            """,
            "A bomb melts an iceberg, and leaves ice to slide across.",
        ),
        Level(
            "Not So Fast",
            33,
            """
            ...#S..
            X..$#..
            BX===#.
            ==A===.
            =X==#==
            """,
            "What is in your way may also be your only brake.",
        ),
        Level(
            "Clear the Lane",
            31,
            """
            =#===#.
            =#===S.
            =A===o.
            #=X#...
            B.X....
            """,
            "You are not the only one who needs to get through.",
        ),
        Level(
            "Stand-in",
            35,
            """
            =====#=
            =#=====
            ===##.#
            =A=..o.
            XBX.#S.
            """,
            "Let the iceberg do one last job.",
        ),
        Level(
            "Last Call",
            36,
            """
            =XB.#==#
            ==.#===$
            $A#.=#==
            .=#.#S#=
            #==...==
            ==#..#==
            """,
            "Once it has melted, there is no way back.",
        ),
        Level(
            "Double Thaw",
            56,
            """
            .#.#=A==
            $##.=AXB
            S##====X
            ..##X#==
            ..===#==
            .#=#..#=
            """,
            "Both must go. Which goes first?",
        ),
    ),
    "Turning Tides": (
        Level(
            "Go with the Flow",
            15,
            """
            ..Bv...
            ...v$.$
            >^>>>..
            S^.....
            .......
            """,
            "A current carries you for nothing, but only its own way.",
        ),
        Level(
            "About Turn",
            12,
            """
            .......
            ^.*..$.
            ^<<<...
            S.^^...
            ..B^...
            """,
            "A switch turns every current round.",
        ),
        Level(
            "Ebb and Flow",
            14,
            """
            #....vB
            .*<.v<.
            $>^<<S.
            #$.....
            .......
            """,
            "A switch works as often as you like.",
        ),
        Level(
            "Driftwood",
            15,
            """
            ......B
            ...Svv#
            ....>v.
            .^<<o<$
            ...#...
            """,
            "Currents carry boulders too.",
        ),
        Level(
            "Remote Control",
            14,
            """
            ....>>.
            ...vB^.
            .>^>>^.
            ..*o...
            ....S..
            """,
            "You need not press a switch yourself.",
        ),
        Level(
            "Beaver",
            15,
            """
            .>$....
            B^.....
            >^.....
            .S...^.
            ..o.>^<
            """,
            "Build a dam, and get off halfway.",
        ),
    ),
    "The Far Gates": (
        Level(
            "Side Door",
            15,
            """
            B...#.$
            ..1.==#
            .$.#===
            1#=====
            S.#====
            """,
            "A wormhole leads to its twin.",
        ),
        Level(
            "Special Delivery",
            9,
            """
            ====#..
            ====1.1
            ==#=...
            ==B#.o.
            =##..S.
            """,
            "Send something on ahead.",
        ),
        Level(
            "Cork",
            15,
            """
            1#.....
            #.#....
            .So....
            1......
            B#..$..
            """,
            "A wormhole whose twin is blocked leads nowhere.",
        ),
        Level(
            "Domino",
            50,
            """
            #B##...
            .##.#aS
            ...a.o.
            ..#$.##
            ...a...
            """,
            "One bomb breaks every crystal of a kind.",
        ),
        Level(
            "Return Ticket",
            17,
            """
            ===#....
            ===B*.S.
            ===#....
            $#=#.#..
            >.#.1v<1
            ^.>^<<..
            """,
            "The tide that takes you out will not bring you home.",
        ),
        Level(
            "Relay",
            15,
            """
            =#...1#.
            ==.1.o.S
            ====.#.o
            #B##....
            ====#...
            =====#..
            """,
            "Post it, then follow it.",
        ),
    ),
    "Deep Space": (
        Level(
            "Billiards",
            15,
            """
            ##==##.=
            #B===#==
            =#====O=
            ========
            ..====oS
            ##====.$
            """,
            "Set up the second shot with the first.",
        ),
        Level(
            "Lock Keeper",
            23,
            """
            .<<#...B
            ..$#....
            v<vo*...
            v.>==...
            .#===#>^
            S=====..
            """,
            "Who should press the switch, and when?",
        ),
        Level(
            "Cold Storage",
            56,
            """
            XXBX==X=
            ===.O===
            ==X..===
            A=X.....
            =X....S.
            A=......
            """,
            "Park the boulder before the thaw.",
        ),
        Level(
            "Air Mail",
            20,
            """
            ....#>>.
            ....1.$#
            B....##.
            #..*o...
            1<<.v^S.
            #.#.>^..
            """,
            "The boulder has a long way to go.",
        ),
        Level(
            "Shatter",
            59,
            """
            a...==$.
            ...oSX..
            ...X==a=
            ==X===A=
            ========
            =XBX====
            """,
            "Dust still stops a slide. Melted ice does not.",
        ),
        Level(
            "The Long Way Home",
            44,
            """
            ..>>...X.
            ..*^<..XB
            11..#===A
            ..X.#====
            ^#..X=v<.
            ^$...O=#S
            """,
            "Everything at once. Good luck, pilot.",
        ),
    ),
}
CAMPAIGN = Voyage("Campaign", _SECTORS)
