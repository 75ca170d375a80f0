"""Names that nobody typed, such as "Jade Otter".

They are stored and sent in English. The message `nickname` gives one in another language.
"""

from zlib import crc32

from pegbreak.common.words import Words

# None is the colour of a peg or of anyone's skin, and no animal is a common insult.
COLORS = """
Amber Azure Bronze Cherry Cinnamon Cobalt Copper Coral Crimson Emerald Garnet Indigo Jade Lavender
Lemon Lilac Lime Magenta Mango Mint Ochre Opal Pearl Plum Ruby Saffron Sapphire Scarlet Silver Topaz
Turquoise Vanilla
""".split()  # noqa: SIM905
ANIMALS = """
Alpaca Badger Bison Cheetah Condor Dolphin Eagle Falcon Flamingo Gazelle Gecko Giraffe Hedgehog
Heron Iguana Jaguar Kangaroo Koala Leopard Lion Lynx Octopus Otter Owl Panda Pelican Penguin Puffin
Squirrel Tiger Toucan Zebra
""".split()  # noqa: SIM905


def nickname(seed: str, number: int) -> str:
    """Under one seed, each number has its own. After the first 1,024 they end in a number."""
    lap, index = divmod(number, len(COLORS) * len(ANIMALS))
    row, column = divmod(crc32(seed.encode()) + index, len(COLORS))
    # Neighbours differ in both words.
    name = f"{COLORS[column]} {ANIMALS[(row + 7 * column) % len(ANIMALS)]}"
    return f"{name} {lap + 1}" if lap else name


def translated(name: str, say: Words) -> str:
    color, animal, *lap = name.split()
    return " ".join((say("nickname", color=color, animal=animal), *lap))
