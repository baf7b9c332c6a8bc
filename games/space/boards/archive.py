"""The first voyage: mazes that come down to counting. Players' saves hold results on them."""

from games.space.boards.level import Level, Voyage

_SECTORS = {
    "Home Belt": (
        Level(
            "First Light",
            6,
            """
            ..#....
            .S..#..
            ..#.#..
            .##..B.
            ....#..
            """,
            "Fly to the base. Every move costs 1, and the lowest score wins.",
        ),
        Level(
            "Knock Knock",
            32,
            """
            ...##..
            .S.##B.
            ...###.
            .#..###
            #......
            """,
            "Steer towards a rock to aim at it, then bomb it. A bomb costs 20.",
        ),
        Level(
            "The Long Way",
            18,
            """
            .......##
            .#####..#
            ...S#B#..
            .####...#
            ..#..#.##
            """,
            "One bomb costs as much as twenty moves. Count before you blast.",
        ),
        Level(
            "Shortcut",
            34,
            """
            S.#......
            #.#.####.
            ..#...#..
            .####.#.#
            ...#..#..
            ##.#.###.
            .....#B..
            """,
            "Sometimes the long way is just too long.",
        ),
        Level(
            "Iron Will",
            29,
            """
            ........#
            #.###.#..
            ...#...#.
            #..#.#..#
            S#..#B#..
            .XX.#.##.
            ....#....
            """,
            "No bomb can break an iron block.",
        ),
        Level(
            "Close Call",
            38,
            """
            ....#...#..
            .#.#..X....
            .#..#.XX.#.
            ..#.#..#..#
            #.#.##.B#..
            S.#..###.#.
            #..#.......
            """,
        ),
    ),
    "Violet Veil": (
        Level(
            "Thick Air",
            12,
            """
            ...#...
            .#...#.
            S.~~~.B
            .##~##.
            ..~....
            """,
            "A move that ends in a nebula costs 5.",
        ),
        Level(
            "Thin Spot",
            22,
            """
            ..~~~~.#.
            S.~~~..~.
            .#~~.~~~.
            ..~..~~.B
            #..~~~~..
            """,
            "Cross where the cloud is thinnest.",
        ),
        Level(
            "Pea Soup",
            33,
            """
            .~~~~~.#.
            .XXXXX~~.
            S.#...XX~
            .XXXX.~.B
            .~~~~~~X.
            """,
            "A bomb may be cheaper than a long cloud.",
        ),
        Level(
            "Lavender",
            37,
            """
            #.#.#..##B
            ......#.#.
            .#.##...#.
            ..#.~..#..
            #..#~#XXX.
            #.#~...#..
            S.#.##...#
            """,
        ),
        Level(
            "Murk",
            38,
            """
            .#....#~...
            ....#.#B#.#
            .#.#...##..
            .#.XXX...#.
            .#....##.#.
            #.##.#.#.#.
            S....#.....
            """,
        ),
        Level(
            "Deep Purple",
            46,
            """
            .###....#....
            ..#~~##...##.
            #...##.##.#B.
            S##.#...#..#.
            .#..#.#..#..#
            ..##..##..#~.
            #..#.#.#.#.#.
            ##...#......~
            """,
        ),
    ),
    "The Rapids": (
        Level(
            "Free Ride",
            5,
            """
            .>>>>>v#.
            .#..#.v#.
            S..#..>>.
            .#...#.#.
            ...#....B
            """,
            "A current carries you to its end for the price of one move.",
        ),
        Level(
            "One Way",
            10,
            """
            ...#.>>v.
            .#...#.v#
            S.<<<<#.B
            .##.#...#
            .>>>.#<<.
            """,
            "You cannot fly into a current against its arrows.",
        ),
        Level(
            "Undertow",
            27,
            """
            #>v#.....
            S#>v#.##.
            ..#>..#..
            #.##.X...
            ..#..#.#.
            v#..#...~
            >>.#.B.#~
            """,
        ),
        Level(
            "Eddy",
            35,
            """
            ...#...#~.~
            S#...#.#.#~
            #..X#.~..#.
            ....v##.##.
            .###>.##..B
            ...###...##
            .#.#...#...
            """,
        ),
        Level(
            "Upstream",
            44,
            """
            ....##...B.#
            .##....XX#..
            >v##.##...#.
            #>>.#...#.#.
            .##..#.#....
            S.~#...#.##.
            ##~##.#.##..
            ..~~~.#....#
            """,
        ),
        Level(
            "White Water",
            43,
            """
            .#..........#.
            ...#..##.##.#.
            .#..#.....#v#.
            ..#~.#...#.>>.
            X.....XX#v#.#.
            .#..#.X.#>>v#.
            S###..X..##>>.
            ..~~..##....#B
            """,
        ),
    ),
    "Twin Gates": (
        Level(
            "There and Here",
            8,
            """
            ..#.X..1.
            .S..X.##.
            .##.X.#..
            .1..X...B
            """,
            "Fly into a wormhole, and you come out of its twin.",
        ),
        Level(
            "Connections",
            10,
            """
            1.#X2..X...
            ...X.#.X.#.
            .S.X.#1X.#B
            ...XXXXX.#.
            3#.X3~~~.2.
            """,
            "Each wormhole's twin has the same shape at its heart.",
        ),
        Level(
            "Back Door",
            33,
            """
            ......#...
            .##.#~~.#.
            ....##.#..
            #.##1.#..#
            ..X1#..#..
            .##..#B##.
            S#.#......
            """,
        ),
        Level(
            "Round Trip",
            30,
            """
            #.......#...
            ..##.#..#.#.
            .#...##...X.
            1###.#.##...
            ##..#..#B..#
            S...#1..##..
            ##...##.#.#.
            ...#....#~~.
            """,
        ),
        Level(
            "Slingshot",
            45,
            """
            .1..<<#.##...
            S#.##^<....#.
            1....XXX.##..
            #.#.#X...#..#
            #v##...##..#B
            .>v#.##...#..
            #....#.#.#..#
            ....#....~~..
            """,
        ),
        Level(
            "Switchboard",
            40,
            """
            ....X........B
            .X#.X1####.#^#
            SX..XXX..<#>^.
            #.#.....#^#1#.
            ...#2###.^###~
            .##.#v..#^....
            .<<<<<##2####.
            .###.#~~.#~...
            ...#...#~~.#..
            """,
        ),
    ),
    "Crystal Reef": (
        Level(
            "Chain Reaction",
            34,
            """
            ..#.X.#..
            S.#.a.#..
            ..X.X.a..
            ..a.#.X.B
            ..#.#.#..
            """,
            "Bomb one crystal, and all of its kind go off in a chain.",
        ),
        Level(
            "Pick a Colour",
            40,
            """
            ..b.X.#.a..
            ..X.a.X.X..
            S.a.X.#.X.B
            ..X.b.X.b..
            ..#.X.a.X..
            """,
            "Each kind of crystal takes a bomb of its own.",
        ),
        Level(
            "Two for One",
            36,
            """
            ...#......#
            ~#...#.X#..
            ~.#.#.....#
            ###.a~#..#B
            ...#~~##.a.
            S#.#.a...#.
            #....a.#..~
            """,
        ),
        Level(
            "Fool's Gold",
            40,
            """
            .....#.....#
            .#...#.#.#..
            ..a..##...#.
            .#..#...#.#.
            S#.#.#.#.#..
            ##.....#.a.#
            ..a##.a..#.#
            #......#..~B
            """,
        ),
        Level(
            "Geode",
            46,
            """
            .#......#....#
            >v###..~a.XX..
            #v..~.#~#.X.~#
            v<#.#a#...X.bB
            .a..#..##.#.b.
            ##.#.a...#....
            ...#...#.v#b#.
            S#b.#.#v#>>~#.
            #......>.##~..
            """,
        ),
        Level(
            "Firecracker",
            43,
            """
            ##..~~##......v
            b..##....b.#.#v
            ..#..a#.##..##v
            #..#...#..#.#.<
            1.#..#....a.b.#
            #a#1#.##2a..#.#
            S.##..~.#..#B<.
            #~~b.XX.##..#^#
            ##...#2....#>^.
            """,
        ),
    ),
    "Comet's Tail": (
        Level(
            "Black Ice",
            4,
            """
            #======#
            S=====##
            #=======
            ##======
            #====#==
            ##B#####
            """,
            "On ice you slide until something stops you, all for one move.",
        ),
        Level(
            "Figure Eight",
            11,
            """
            =======#==
            ========#=
            S===#=====
            =#=======#
            ##=====B==
            =====#=#=#
            #======#==
            """,
        ),
        Level(
            "Cold Snap",
            27,
            """
            ~..#...~..#
            ~#...##.#..
            .##.#===#..
            ...#.X===#.
            .#...====#.
            #..XX====#.
            S.#XX####B.
            """,
        ),
        Level(
            "Icebreaker",
            35,
            """
            ...#>>>...##.
            S#...#..#.~~.
            ..##..######.
            #..#.##==#=#.
            .#..##===###~
            ..#.v#=====#~
            .#.#>v=====..
            ...<<<#.###B.
            """,
        ),
        Level(
            "Aurora",
            41,
            """
            .........=====#
            .#.#2##.#==####
            #>>v#>>.#=====#
            1.#v#^#.2=#=#=B
            ###.#.#.#===X=.
            ...#..##1X####~
            .#.~##...X.<<.~
            S##~#..#.XX##.#
            #.....#........
            """,
        ),
        Level(
            "Homecoming",
            46,
            """
            ....#v<<...#.....
            v#.#av#.###..#.#.
            v....<#..>>>b##..
            .#.#.a.#1##..#..#
            #...#====#=#.b.a.
            S#.##=====##.#B..
            .X..##=##==#~~#.#
            ..b.#==##==####..
            .#2##======#...#v
            ~~~.#2####a..#v<<
            b.#.........#1.#.
            """,
            "Everything at once. Good luck, pilot.",
        ),
    ),
}
ARCHIVE = Voyage("First voyage", _SECTORS)
