"""Plain Python of the kinds that games run. Each gives a digest, so both sides do the same work."""

import heapq
import json
import math
import random
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

MAZE = ["".join(random.Random(y).choices(" #", [3, 1], k=60)) for y in range(60)]
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Particle:
    def __init__(self, number: int) -> None:
        self.x, self.y, self.dx, self.dy = 0.0, 0.0, math.cos(number), math.sin(number)

    def update(self, seconds: float) -> None:
        self.dy += 9 * seconds
        self.x += self.dx * seconds * 60
        self.y += self.dy * seconds * 60
        if self.y > 100:
            self.dy *= -0.5
            self.y = 100


def particles() -> float:
    everyone = [Particle(number) for number in range(300)]
    for _ in range(60):
        for particle in everyone:
            particle.update(1 / 60)
    return round(sum(particle.y for particle in everyone))


def rays() -> float:
    total = 0.0
    for ray in range(1500):
        dx, dy, depth = math.cos(ray / 200), math.sin(ray / 200), 0.0
        while depth < 25 and MAZE[int(30 + dy * depth)][int(30 + dx * depth)] == " ":
            depth += 0.05
        total += depth
    return round(total)


def _neighbours(x: int, y: int) -> list[tuple[int, int]]:
    around = [(x + dx, y + dy) for dx, dy in STEPS]
    return [(x, y) for x, y in around if 0 <= x < 60 and 0 <= y < 60 and MAZE[y][x] == " "]


def flood_fill() -> float:
    total = 0
    for start in range(20, 23):
        seen, edge = {(start, start)}, deque([(start, start)])
        while edge:
            for place in _neighbours(*edge.popleft()):
                if place not in seen:
                    seen.add(place)
                    edge.append(place)
        total += len(seen)
    return total


def life() -> float:
    cells = [[int(cell == "#") for cell in row] for row in MAZE]
    for _ in range(3):
        counts = [
            [sum(cells[(y + dy) % 60][(x + dx) % 60] for dx, dy in STEPS) for x in range(60)]
            for y in range(60)
        ]
        cells = [[int(count in (1, 2)) for count in row] for row in counts]
    return sum(map(sum, cells))


def minimax() -> float:
    def best(heaps: tuple[int, ...], depth: int) -> int:
        if not depth or not any(heaps):
            return sum(heaps) % 3 - 1
        return max(
            -best((*heaps[:index], left, *heaps[index + 1 :]), depth - 1)
            for index, heap in enumerate(heaps)
            for left in range(heap)
        )

    return best((3, 4, 5), 5)


def text() -> float:
    lines = [f"{name:>8}: {n * 37 % 1000:04d} points".title() for n in range(3000) for name in "ab"]
    words = Counter(word.strip(":") for line in lines for word in line.lower().split())
    return len(words)


@dataclass
class Body:
    x: float
    y: float
    radius: int

    @property
    def left(self) -> float:
        return self.x - self.radius

    def touches(self, other: "Body") -> bool:
        reach = self.radius + other.radius
        return abs(self.y - other.y) < reach and abs(self.left - other.left) < reach


def collisions() -> float:
    bodies = [Body(n * 7.3 % 200, n * 11.9 % 200, n % 9) for n in range(220)]
    return sum(one.touches(other) for one in bodies for other in bodies)


def noise() -> float:
    state = total = 1
    for _ in range(40_000):
        state = (state * 75 + 74) % 65537
        total ^= (state >> 3) & 0xFF | state // 512
    return total


class Node(NamedTuple):
    cost: float
    x: int
    y: int


def path_finding() -> float:
    costs, edge = {(30, 30): 0.0}, [Node(0.0, 30, 30), Node(0.0, 31, 30)]
    while edge:
        node = heapq.heappop(edge)
        for x, y in _neighbours(node.x, node.y):
            if (cost := node.cost + 1 + y / 100) < costs.get((x, y), math.inf):
                costs[x, y] = cost
                heapq.heappush(edge, Node(cost, x, y))
    return len(costs)


def saving() -> float:
    world = {
        f"room{n}": {"items": [{"id": i, "at": [i / 2, n]} for i in range(20)]} for n in range(90)
    }
    saved = json.dumps(world)
    return len(json.loads(saved)) + len(re.findall(r'"id": (\d+)', saved))


def scripts() -> float:
    def patrol(speed: int) -> Iterator[int]:
        while True:
            yield from range(0, 50, speed)
            yield from range(50, 0, -speed)

    actors = [patrol(1 + n % 5) for n in range(200)]
    return sum(next(actor) for _ in range(400) for actor in actors)


def cards() -> float:
    chance, score = random.Random(1), 0
    deck = [(rank, suit) for rank in range(13) for suit in "CDHS"]
    for _ in range(300):
        chance.shuffle(deck)
        hand = sorted(deck[:7], key=lambda card: (-card[0], card[1]))
        score += len({rank for rank, _ in hand})
    return score


def inventory() -> float:
    bag: defaultdict[str, list[int]] = defaultdict(list)
    for turn in range(12_000):
        stack = bag["item" + str(turn * 7 % 40)]
        stack.append(turn)
        if len(stack) > 8:
            del stack[:3]
    return sum(map(len, bag.values()))


def sliding_tiles() -> float:
    def slid(row: list[int]) -> list[int]:
        tiles = [tile for tile in row if tile]
        for index in range(len(tiles) - 1):
            if tiles[index] == tiles[index + 1]:
                tiles[index : index + 2] = tiles[index] * 2, 0
        return [*filter(None, tiles), 0, 0, 0, 0][:4]

    board = [[0] * 4 for _ in range(4)]
    for turn in range(1000):
        board[turn % 4][turn // 4 % 4] = 2
        board = [slid(list(column)) for column in zip(*reversed(board), strict=True)]
    return sum(map(sum, board))


Workloads = dict[str, Callable[[], float]]
TUNED: Workloads = {
    f.__name__: f
    for f in (particles, rays, flood_fill, life, minimax, text, collisions, noise, scripts)
}
# The runtime was not tuned to these.
HELD_BACK: Workloads = {
    f.__name__: f for f in (path_finding, saving, cards, inventory, sliding_tiles)
}
