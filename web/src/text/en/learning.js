/** The guided game and puzzles. */
export const learning = {
  "exercise.more": "More",

  "learn.title": "Learn to play",
  "learn.step": "Step {step} of {steps}",
  "learn.skip": "Skip",
  "learn.again": "Start again",
  "learn.play": "Play a real game",
  "learn.answers": "Answers",
  "learn.place.title": "Make a guess",
  "learn.place":
    "A code of four pegs hides behind the shield. Tap these colours in order, then Check.",
  "learn.place.sticky":
    "A code of four pegs hides behind the shield. Make this row: tap a colour, then each hole it goes in. Then Check.",
  "learn.none.title": "Read the clues",
  "learn.none": "No clues came, so none of those colours is in the code. Now try this row.",
  "learn.black.title": "A black clue",
  "learn.black":
    "A black clue means that one peg is the right colour in the right place. Which peg earned it?",
  "learn.position.title": "Clues only count",
  "learn.position":
    "Yes, and you had to work that out: clues say how many pegs, never which. Now move {red}.",
  "learn.white.title": "A white clue",
  "learn.white":
    "A white clue means that one peg is a right colour in the wrong place. Colours can repeat, so try three.",
  "learn.repeats.title": "Colours can repeat",
  "learn.repeats": "Three {red} pegs earned two clues. How many of them does the code have?",
  "learn.notes.title": "Take notes",
  "learn.notes":
    "Yes: each peg of the code gives one clue at most. Now turn Notes on, and tap the four colours of row 1 to cross them out.",
  "learn.alone.title": "Crack it yourself",
  "learn.alone":
    "Turn Notes off to place pegs. Only one code fits all four rows: work it out, and check it.",
  "learn.done.title": "Solved!",
  "learn.done":
    "That is the whole game. In a real one the code is random, and every guess is yours.",
  "learn.wrongPeg": "Hole {hole} needs {wanted}, not {got}. Tap that peg, then the right colour.",
  "learn.wrongPeg.sticky":
    "Hole {hole} needs {wanted}, not {got}. With {wanted} in hand, tap that hole.",
  "learn.answer.wrong":
    "Row 1 ruled out {peg}, so it earned nothing. Which colour is new in row 2?",
  "learn.answer.fewer":
    "One peg of the code gives one clue at most, and this row has two. Try again.",
  "learn.answer.more": "Then all three would have earned a clue, black or white. Try again.",
  "learn.notes.crossed":
    "Row 1 has no {peg}, so it may be in the code. Tap it again to change the note.",
  "learn.notes.sure": "That marks {peg} as certain, but row 1 ruled it out. Tap it twice more.",

  "puzzle.name": "Puzzles",
  "puzzle.about": "A few rows, and exactly one code that fits them. Find it.",
  "puzzle.level.easy": "Easy",
  "puzzle.level.medium": "Medium",
  "puzzle.level.hard": "Hard",
  "puzzle.about.easy": "{pegs} pegs, {colors} colours. One row at a time will do.",
  "puzzle.about.medium": "{pegs} pegs, {colors} colours. You will need to compare two rows.",
  "puzzle.about.hard": "{pegs} pegs, {colors} colours. You will need three rows at once, or more.",
  "puzzle.title.easy": "Easy puzzle {number}",
  "puzzle.title.medium": "Medium puzzle {number}",
  "puzzle.title.hard": "Hard puzzle {number}",
  "puzzle.position": "Puzzle from a game",
  "puzzle.number": "Puzzle {number}",
  "puzzle.tally": "{solved} solved, {clean} clean",
  "puzzle.count.solved": "solved",
  "puzzle.count.clean": "clean",
  "puzzle.cleanIs": "A clean solve has no hint and no wrong answer.",
  "puzzle.task": "Find the one code that fits",
  "puzzle.hinted": "With hints",
  "puzzle.intro":
    "Exactly one code would have earned all of these clues. Place it in the open row, and check it. Notes help.",
  "puzzle.wrong": "Not this one. {why}",
  "puzzle.solved.clean": "A clean solve: no hint, and no wrong answer.",
  "puzzle.solved.hinted": "Solved with hints. Try the next one without, for a clean solve.",
  "puzzle.solved.missed": "Solved after a wrong answer. Be right the first time for a clean solve.",
  "puzzle.hint": "Hint",
  "puzzle.next": "Next puzzle",
  "puzzle.levels": "All levels",
  "puzzle.more": "More puzzles",
  "puzzle.offer": "Try a puzzle",
  "puzzle.share": "Pegbreak · {title}. Only one code fits: can you find it?",
  "puzzle.none": "No such puzzle",
  "puzzle.flaw.level": "There is no such level. The levels are easy, medium and hard.",
  "puzzle.flaw.number":
    "That is not a puzzle’s number. They are whole numbers from 1, of up to 15 digits.",
  "puzzle.flaw.position": "More than one code fits this game’s rows, so they make no puzzle.",

  "hint.earlier": "Earlier hint",
  "hint.later": "Later hint",
  "hint.number": "{number}/{count}",
  "hint.inHole": "{peg} in hole {hole}",
  "hint.absent": "the code has no {list}",
  "hint.notAt": "the code can’t have {list}",
  "hint.present": "the code has {list}",
  "hint.at": "the code has {list}",
  "hint.row.colors.none": "Row {row} has no peg of a right colour.",
  "hint.row.colors": {
    one: "Row {row} has {count} peg of a right colour.",
    other: "Row {row} has {count} pegs of a right colour.",
  },
  "hint.row.places.none": "Row {row} has no peg in the right place.",
  "hint.row.places": {
    one: "Row {row} has {count} peg in the right place.",
    other: "Row {row} has {count} pegs in the right place.",
  },
  "hint.row.both": "Row {row} has {count} in place and {misplaced} out of place.",
  "hint.rows": "Take rows {numbers} together.",
  "hint.so": "{reason} So {fact}.",
  "hint.withNotes": "{reason} With your notes, that means {fact}.",
  "hint.fromNotes": "Your notes leave no other choice: {fact}.",
  "hint.wrongNote": "One of your notes was wrong: {fact}.",
  "hint.done": "Your notes now name the colour of every hole. Place them, and check.",
};
