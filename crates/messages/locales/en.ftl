### Every message of ricochet, in English. The other files have the same IDs and arguments.
### A fault's ID is its code, up to any `-if-`. Its `.fix` says what to change, and an `.advice` replaces that in the command.

language-in-english = English
language-name = English

## Terms

# A piece or a shape. A robot of the user's own naming keeps its name.
name = { $name }
direction = { $direction }
family = { $kind ->
    [single] one-robot board
    [marbles] marble board
    [multi] board-game puzzle
    [ice] level on ice
   *[other] puzzle
}
move-count = { $count } { $kind ->
    [marbles] tilt
   *[other] move
}{ $count ->
    [one] {""}
   *[other] s
}
next-round = Next round

## Parts of faults

fix-copy-dump = copy the whole dump from DriftingDroids again
fix-align = draw each cell three characters wide, between lines that begin with `+` and `|` in turn
fix-other-board = use a board that this judge could give
fix-free-cell = move it to a free cell
fix-keep-one = keep one
fix-ask-less = allow more time, a larger board, or fewer conditions
example-id = `0765+41+2E21BD0F+1C`
example-json = {"{\"width\":5,\"height\":4,\"walls\":[[0,1,\"E\"]],\"robots\":{\"red\":[0,0]},\"target\":{\"at\":[1,3],\"robot\":\"red\"}}"}
example-legend = `wall=# start=S exit=E`
example-facts = `dim(1..N).`, `barrier(X,Y,east).`, `pos(red,X,Y).`, `target(red,X,Y).`, `length(N).`

## Faults: rows of cells

too-many-cells = the board has more than { $most } (2^28) cells
    .fix = use a smaller board
ragged-row = ragged row: its length is { $found }, where other rows have { $wanted }
    .fix = { $is_short ->
        [true] add
       *[false] remove
    } { $gap } { $gap ->
        [one] cell
       *[other] cells
    } here, so that all rows are equally long
unknown-cell = unknown cell `{ $text }`
    .fix = { $kind ->
        [single] { letters-of-single }
        [marbles] { letters-of-marbles }
       *[multi] { letters-of-multi }
    }
second-piece = a second { $part } `{ $letter }`
    .fix = keep one `{ $letter }`, and put a blank line between boards
missing-piece = the board has no { $part } `{ $letter }`
    .fix = write `{ $letter }` on one cell
shared-cell = the { $first } and the { $second } overlap at { $cell }
    .fix = give each its own cell
outside-board = the { $part } at { $cell } is outside the { $size } board
    .fix = count the row, then the column, from 0
on-blocked-cell = the { $part } at { $cell } is on a blocked cell
    .fix = { fix-free-cell }

## Faults: legends, and levels on ice

bad-legend = `{ $text }` is no part of a legend
    .fix = write each role and its characters, like { example-legend }
unknown-role = unknown role `{ $name }`
    .fix = use one of { $known }
bad-symbol = in `{ $text }`, a value is neither one character nor a whole number
    .fix = put commas between values, and write `space` and `comma` for those two characters
role-twice = the legend gives the role `{ $role }` twice
    .fix = give all its characters at once, like `{ $role }=a,b`
two-roles = the legend gives `{ $symbol }` more than one role: { $roles }
    .fix = keep one; only `start` and `goal` combine, each with `grip`
legend-too-long = a role has more than { $most } values
    .fix = keep those that the levels use
no-role = `{ $text }` has no role in the legend
    .fix = add it to a role, like `floor={ $text }` or `wall={ $text }`, or correct the cell
not-one-cell = `{ $text }` is neither one character nor a whole number
    .fix = write one of the legend's values here
no-role-if-empty = `{ $number }` has no role in the legend
    .fix = add it to a role, like `floor={ $number }`. Tiled writes an empty cell as 0 in a map and as -1 in CSV, where each tile's number is 1 less too
empty-cell = an empty cell in a table
    .fix = fill it, or give empty cells a role, like `floor=space`
empty-row = the empty line above may be a row of spaces, or the end of a level
    .fix = write the level's size above it, like `size: 8x10`, or take the line out
no-start = the level has no start
    .fix = name its character in the legend, like `start=S`, or give its row and column
    .advice = name its character in the legend, like `start=S`, or give `--start ROW,COLUMN`
lone-portal = the portal at { $cell } has no partner
    .fix = write each portal's character exactly twice
third-portal = the portal at { $cell } is the third of its kind
    .fix = give each pair a character of its own, as in `portal=1,2`
door-without-key = the door at { $cell } has no key on the board
    .fix = add a key first, or take the doors away
too-many-fixtures = a level may have { $most } gems, keys and brittle walls together, and { $crates } crates
    .fix = take some away
second-start = a second start
    .fix = keep one, and put a blank line between levels
no-goal = the level has no goal and no exit
    .fix = name its character in the legend, like `goal=G` or `exit=E`, or give a goal's row and column
    .advice = name its character in the legend, like `goal=G` or `exit=E`, or give `--goal ROW,COLUMN`
shown-elsewhere = the { $part } is given as { $given }, but the level shows one at { $shown }
    .fix = { fix-keep-one }
not-on-floor = the { $part } at { $cell } is on neither floor nor grip
    .fix = move it; count the row, then the column, from 0
bad-setting = `{ $key }` is missing, or has a value that does not fit
    .fix = write it like this: { $example }
misspelt = `{ $key }` looks like a slip for `{ $known }`
    .fix = write `{ $known }`, or give it a name that is less like ours
stray-setting = this setting belongs to no level
    .fix = put it on a line of its own, right above the rows
unknown-width = the rows differ in length and spaces are floor, so the level's width is unknown
    .fix = an editor may have stripped the spaces; write the true size above the rows, such as `size: { $rows }x{ $width }`
setting-twice = the level has this setting already
    .fix = { fix-keep-one }
other-alphabet-if-guessed = this level uses other characters
    .fix = write each one's role in a line above it, like `legend: { $guess }`
    .advice = { advice-legend }

## Faults: tiled's maps

tiled-xml = this map is damaged ({ $why })
    .fix = save the map again in Tiled
tiled-offset = layer `{ $layer }` has an offset, so its tiles are not drawn on their cells
    .fix = move the tiles themselves, and set the offset to 0
tiled-object = layer `{ $layer }` holds a tile or a template as an object, which lies on no cell
    .fix = paint it on a tile layer, or delete it
tiled-infinite = this map is infinite, so it has no edge
    .fix = in Tiled, clear Infinite in the map's properties
tiled-orientation = this map's cells are not in plain rows and columns
    .fix = use an orthogonal or isometric map
tiled-compression = this layer's compression cannot be read
    .fix = in the map's properties, set Tile Layer Format to CSV, or to Base64 with zlib, gzip or no compression
tiled-data = layer `{ $layer }` does not hold a tile number for each cell of the { $size } map
    .fix = save the map again in Tiled
tiled-hidden = layer `{ $layer }` is hidden, so its tiles may or may not count
    .fix = show the layer, or delete it
tiled-no-layer = this map has no tile layer
    .fix = paint the level on a tile layer
tiled-too-large = this map's layers have more than { $most } cells in all, or lie too deep in groups
    .fix = merge the layers, or use a smaller map

## Faults: the board game's parts

board-size = the board is { $size }
    .fix = use 1 to { $square } rows and columns, or up to { $longest } with at most { $cells } cells in all
robot-count = the board has { $count } robots
    .fix = use 1 to { $most }
bad-name = `{ $name }` cannot name a robot
    .fix = use up to 24 letters, digits, `_` or `-`, and not `any`
unknown-colour = unknown colour `{ $name }`
    .fix = use a robot's name, or one of { $known }
second-robot = there are two { $name } robots
    .fix = give each robot its own colour
robots-overlap = the { $first } and { $second } robots overlap at { $cell }
    .fix = give each robot its own cell
second-barrier = two barriers lie on { $cell }
    .fix = { fix-keep-one }
robot-on-barrier = the { $name } robot starts on the barrier at { $cell }
    .fix = { fix-free-cell }
missing-finisher = the target is for the { $name } robot, which is not on the board
    .fix = add that robot, or give the target another colour
no-target = the puzzle has no target
    .fix = mark one, or pick one
    .advice = mark one, or pick one with `--target`
second-target = a second target
    .fix = keep one puzzle, with one target
bad-target = `{ $text }` names no target
    .fix = give a colour and shape (`red circle`, `vortex`), or a row and column (`3,4`, `blue 3,4`)
no-printed-targets = this board prints no target for any of its robots
    .fix = give a row and column, such as `3,4`
target-not-printed = no target `{ $text }` is printed on this board
    .fix = { $count ->
        [0] give a row and column, such as `3,4`
       *[other] pick one of: { $printed }
    }

## Faults: a board that a judge could not give

judges-family = this is a { $found }, but { $problem } takes a { $wanted }
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-size = the board is { $size }, but { $problem } has { $least } to { $most } rows and columns
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-limit = the move limit is { $limit }, but { $problem } has 1 to { $most }
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-rules = { $problem } has up to 4 robots, a target for the first, and no walls, barriers or extra rules
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-tiles = a level of { $problem } has one exit, only the roles of `{ $legend }`, and the edge `{ $edge }`
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-start = in { $problem } the robot always starts on { $cell }
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
set-size = a width and a height should stand here, and then so many rows; or else `0 0`
    .fix = check the height and the rows of this set, and of the one before it
open-border = the border is open at { $cell }, but in { $problem } it is all wall
    .fix = write `#` there
    .advice = write `#` there, or leave out `--problem` to count the edge as a wall

## Faults: text as a whole

no-puzzle = no puzzle found
    .fix = give rows such as `R..D`, a list of them, a game ID, a JSON puzzle or a picture
second-puzzle = here begins a second puzzle
    .fix = give one puzzle
puzzle-too-long = this puzzle takes more than { $most } MiB
    .fix = take out comments and white space; no puzzle needs so much
not-text = this is not text: it holds a zero byte
    .fix = save it as plain text or CSV, in UTF-8, UTF-16 or CP949

## Faults: pasted rows

empty-board = the board is empty
    .fix = put its rows in the list
empty-field = an empty spreadsheet cell
    .fix = write `.` in every floor cell
gap-in-board = a gap or other text seems to cut a board in two here
    .fix = put all its rows together, or take out those that are no part of it
row-in-code = this row is a variable or an expression, which cannot be read
    .fix = write out every row as a string
line-without-puzzle = this line of a list of puzzles holds none
    .fix = correct the line, or take it out
unopened-list = this list has lost its beginning
    .fix = copy the whole board, with its first bracket
damaged-row = unknown cell `{ $letter }`, in a line that looks like a row
    .fix = correct the row; if it is not one, take it out
text-beside-row = there is other text beside this row
    .fix = correct the row; if it is not one, take it out
partly-commented = only some rows of this board are commented out
    .fix = delete the rows that do not belong to it, and the comment marks of those that do
size-mismatch = the header says { $rows }x{ $columns }, but the board is { $size }
    .fix = write `{ $height } { $width }` (rows first), or correct the rows
size-without-board = no board follows this size
    .fix = put the rows on the next lines
unclosed-list = this list is never closed
    .fix = copy the whole board, with its last bracket
missing-quote = this row lacks a quote
    .fix = put quotes around every row
nested-too-deeply = brackets are nested more than { $most } deep
    .fix = a board needs one or two levels

## Faults: the JSON puzzle

json-syntax = this is not valid JSON
    .fix = a puzzle looks like { example-json }
json-comma = a comma is missing
    .fix = put a comma between two values
json-too-large = this object holds more than { $most } values
    .fix = give each row as one string, and each puzzle as an object of its own
json-cut = this bracket is never closed
    .fix = copy the whole puzzle, with its last bracket
json-unknown-key = unknown field `{ $key }`
    .fix = use one of { $known }
json-second-key = a second field `{ $key }`
    .fix = { fix-keep-one }
json-missing-key = missing field `{ $key }`
    .fix = a puzzle looks like { example-json }
json-value = this value does not fit `{ $key }`
    .fix = write it like this: { $example }
json-cell = ({ $row }, { $column }) is outside the board
    .fix = count the row, then the column, from 0

## Faults: the text picture

picture-not-ascii = a picture holds only ASCII characters, and no tabs
    .fix = { fix-align }
picture-misaligned = this line does not fit the picture
    .fix = { fix-align }
picture-row-cut = this row is cut short
    .fix = draw it up to its last `|`
bad-wall = this is neither a wall nor a gap
    .fix = write `---` or `|` for a wall, in line with the top border
unknown-letter = `{ $letter }` stands for no colour
    .fix = use R, G, B, Y, S, P, O or C, or add a line such as `names: K=black`
bad-names = this gives no name to a letter
    .fix = write `names: K=black W=white`
unknown-rule = unknown rule
    .fix = write `must-turn`, `no-rebound` or both
stray-rule = this rule follows no picture
    .fix = put it right below the picture
targets-disagree = this is not the target that `*` marks
    .fix = correct this line, or remove it

## Faults: the game ID

id-character = a game ID holds only hexadecimal digits and `+`
    .fix = an ID looks like { example-id }
id-parts = a game ID has 4 parts, but this has { $found }
    .fix = an ID looks like { example-id }: tiles, robot count and colour, robots, target
id-digits = this part needs { $wanted } digits, but has { $found }
    .fix = an ID looks like { example-id }: tiles, robot count and colour, two digits for each robot, target
id-colour = this is no target colour
    .fix = write 0 for red, 1 green, 2 blue, 3 yellow or F for any robot
id-other-target = the target at { $cell } is the { $printed }, but the ID asks for { $name ->
        [any] any robot
       *[other] { $name }
    }
    .fix = correct the digit after the robot count, or the target's cell
id-no-target = no target is printed at { $cell } on these tiles
    .fix = check the tiles, and the target's row and column

## Faults: the dump

dump-cut = the dump is cut short: its last `!` is missing
    .fix = { fix-copy-dump }
dump-heading = a dump begins with `!DriftingDroids_game!`
    .fix = { fix-copy-dump }
dump-checksum = bad checksum: the dump's text sums to { $sum }
    .fix = { fix-copy-dump }
dump-version = the dump has version { $version }, and only 0 is known
    .fix = { fix-copy-dump }
dump-damaged = the dump's data is damaged or ends too soon
    .fix = { fix-copy-dump }
dump-too-long = the dump inflates beyond the { $needed } bytes that its board needs
    .fix = { fix-copy-dump }
dump-length = the dump claims { $claimed } bytes, but its board takes { $needed }
    .fix = { fix-copy-dump }

## Faults: the ASP competition's facts

bad-fact = this is not a fact with a full stop
    .fix = the facts are { example-facts }
unknown-fact = unknown fact
    .fix = the facts are { example-facts }
bad-side = a barrier lies to the north, east, south or west
    .fix = the facts are { example-facts }
bad-coordinate = this is not a number from 1 to { $most }
    .fix = rows and columns count from 1
missing-dim = `dim({ $dim })` is missing
    .fix = state the size as `dim(1..16).`

## Faults: the planning competition's problems

pddl-cut = this problem's first bracket is never closed
    .fix = copy the whole file
pddl-cell = this is no cell
    .fix = write `cell-COLUMN-ROW`, with numbers from 1 to { $most }
pddl-fact = unknown fact
    .fix = write `(BLOCKED cell-1-2 north)` for a wall, or `(at robot-1 cell-1-2)`

## Faults: sWERC's input

swerc-cell = unknown cell `{ $letter }`
    .fix = write `.` for floor, `W` for a wall, `X` for the target, and number the header's { $robots } { $robots ->
        [one] robot
       *[other] robots
    }
swerc-width = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the header gives a width of { $stated }
    .fix = correct the row, or the header, which gives the width before the height
swerc-height = the header gives a height of { $stated }, but { $found } { $found ->
        [one] row
       *[other] rows
    } follow
    .fix = the header is `ROBOTS WIDTH HEIGHT LIMIT`, with the width first
swerc-robots = the header gives { $stated } { $stated ->
        [one] robot
       *[other] robots
    }, but the board has { $found }
    .fix = the header is `ROBOTS WIDTH HEIGHT LIMIT`, with the width first

## Faults: moves

needless-robot = only board-game moves name a robot
    .fix = write the direction alone
unknown-robot = the board has no robot `{ $name }`
    .fix = use one of { $robots }
move-without-robot = this move names no robot
    .fix = write it like `{ $first }:U`, with one of { $robots }
move-without-direction = this move has no direction
    .fix = add `U`, `D`, `L` or `R`
unknown-direction = `{ $letter }` is no direction
    .fix = use `U`, `D`, `L` and `R`

## Faults: a request for levels

level-too-large = a generated level of this kind has at most { $longest } rows and columns
    .fix = ask for a smaller size
level-too-small = a { $size } { $family } has no room for its pieces
    .fix = ask for a larger size
bad-length = a level needs at least 1 move, and a range goes from low to high
    .fix = ask for another length
not-board-game = must-turn, no-rebound and diagonals are rules of the board game
    .fix = leave them out
level-robots = this board takes 1 to { $most } robots
    .fix = ask for another number
barriers-need-tiles = only the physical 16x16 board has diagonal barriers
    .fix = ask for that size, or for no barriers
walls-are-fixed = the physical board's walls are fixed, so they cannot be limited
    .fix = ask for another size, or for no limit
too-many-positions = with so many positions, the board game cannot be guaranteed to have no dead ends
    .fix = use fewer robots or a smaller board
needs-solution = a level with no solution cannot be the longest, have one solution or lack dead ends
    .fix = leave out that condition
cannot-be-unsolvable = on the physical board, robots that help each other reach nearly every target, so no round without a solution can be promised
    .fix = use one robot, or another size
curve-needs-lengths = a curve rises over a range of lengths
    .fix = ask for solvable levels, and give the range
not-ice = only a level on ice has a legend or an edge
    .fix = ask for ice, or leave them out
key-and-door = a level can need a key or a door only if it has both
    .fix = name both `key` and `door` in the legend, or neither
sizes-shrink = the last size of a pack is smaller than its first
    .fix = give the smaller one first, as in `6x6..10x10`
sizes-need-curve = only the levels of a pack can grow in size
    .fix = give one size, or add { $flag }
idle-tiles = the nearest level lacked a role of its legend, could do without one, or had floor sealed off
    .fix = { fix-ask-less }
    .advice = { advice-ask-less }
no-candidate = no candidate was finished in time
    .fix = { fix-ask-less }
    .advice = { advice-ask-less }
only-repeats = each further level that it found repeats an earlier one
    .fix = { fix-ask-less }
    .advice = { advice-ask-less }
near-miss = the nearest level had { $traits }
    .fix = { fix-ask-less }
    .advice = { advice-ask-less }
level-needs-memory = this seed's next level needs more memory than the limit allows
    .fix = allow more memory
    .advice = allow more with `--memory-limit`

## Faults: a scene that is too much for a picture

picture-too-large = the board is { $size }, and a picture holds at most { $longest } rows and columns
    .fix = draw a smaller board
too-many-marks = there are { $marks } arrows and distances, and a picture holds at most { $most }
    .fix = draw the bare puzzle
gif-too-large = the board is { $size }, and a GIF holds at most { $longest } rows and columns
    .fix = write SVG or PNG, which hold more
search-too-deep = the search has { $depth } layers, and a GIF plays at most { $most }
    .fix = draw the distances as SVG or PNG
sheet-too-full = the boards have { $cells } cells in all, and a sheet holds at most { $most }
    .fix = put fewer on each page
no-glyph = PNG and GIF write only Western letters and Hangul, and a name has `{ $letter }`
    .fix = write SVG, which takes any text, or leave out the names
gif-too-long = the route has { $moves } moves, and a GIF plays at most { $most }
    .fix = write SVG or PNG, which hold more

near-miss-moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
near-miss-solutions = { $count } shortest { $count ->
        [one] solution
       *[other] solutions
    }
near-miss-dead-ends = { $count } dead { $count ->
        [one] end
       *[other] ends
    }
letters-of-single = write `.` for floor, `D` for an obstacle, `R` for the robot and `G` for the goal
letters-of-marbles = write `.` for floor, `#` for a wall, `R` and `B` for the marbles and the letter `O` for the hole
letters-of-multi = a cell holds `###`, or a robot (`R`) and one of: `r*` or `*` (the target), `/g` or `\g` (a barrier), `rc` or `@` (a printed target)
fix-facts-count-from-one = { $fix } (this message counts `(row, column)` from 0; the facts count `column, row` from 1)

## Faults: a change by hand

taken = that cell is not free
    .fix = choose another
no-room = the pieces do not fit on a board that small
    .fix = make it larger
no-such-tile = there is no such tile
    .fix = use 0 to 15
edit-needs-game = that edit is for the board game
    .fix = open such a board
edit-needs-ice = this is no change to a level on ice
    .fix = open a level on ice, and use one of its tools

## Things on a board

part-robot = robot
part-goal = goal
part-exit = exit
part-start = start
part-red-marble = red marble
part-blue-marble = blue marble
part-hole = hole
part-blocked-cell = blocked cell
part-wall = wall
part-barrier = barrier
part-target = target
part-named-robot = { name } robot
piece = { $kind ->
   *[other] { name }
}
key-tile = { $letters } { $tile ->
    [wall] wall
    [goal] goal
    [grip-goal] goal that grips
    [exit] exit
    [grip] grip
    [pit] pit
    [portal] portal
    [gem] gem
    [key] key
    [door] door
    [brittle] brittle wall
    [crate] crate
   *[arrow] arrow
}
key-edge = the edge is a pit
key-wraps = the edges wrap round
from-move = From move { $number }:
path-of = { $piece }'s path

## Why a move is illegal

illegal-robot = there is no such robot
play-is-over = play is already over
    .fix = take back a move
illegal-barrier = the robot would stop on a barrier, or never stop
illegal-rebound = under no-rebound, a robot must turn after each of its moves
illegal-standstill = under no-rebound, a move must move its robot

## Why a position has lost, or has not won

defeat-robot-elsewhere = the robot ends on { $at }, and the goal is { $goal }
defeat-both-fall = blue falls into the hole together with red
defeat-blue-falls = blue falls into the hole
defeat-red-remains = red ends on { $at }, and has not fallen
defeat-never-turns = the robot is on the target, but has not moved along both axes
defeat-off-target = { name } does not end on the target at { $goal }
defeat-nobody-on-target = no robot ends on the target at { $goal }
defeat-off-goals = the robot ends on { $at }, which is no goal and no exit
defeat-gems-left = { $count ->
        [one] a gem is
       *[other] { $count } gems are
    } still on the board
defeat-pit = the robot falls into the pit at { $at }
defeat-edge = the robot falls off the edge at { $at }
defeat-endless = the robot comes back to { $at } again and again, and never stops

## Why a puzzle has no solution

reason-no-backstop = nothing can stop the robot on the goal, since no obstacle or edge lies beside it
reason-slides-over = the robot only slides over the goal, and never stops on it
reason-never-arrives = the robot never gets to the goal
reason-lacks-gems = the robot never gets to a goal with all the gems
reason-no-goal = the level has no goal and no exit
reason-red-never-falls = red can never reach the hole
reason-blue-falls-too = red can reach the hole only with blue falling too
reason-no-position = no position that the robots can reach has the right one resting on the target
reason-solvable = the puzzle has a solution

## The judges' problems

problem-programmers-169199 = Programmers 169199
    .statement = A robot starts on `R`. A move sends it up, down, left or right, and it slides until the next cell is an obstacle `D` or the edge. `solution(board)` gets the rows, and returns the fewest moves after which the robot rests on `G`, or -1. Sliding over `G` does not count. A board has 3 to 100 rows and columns.
marbles-statement = A tilt rolls the red marble `R` and the blue one `B` together, until a wall `#` or the other marble stops them. Red must fall into the hole `O`, and blue must not, even in the same tilt.
problem-boj-13459 = Baekjoon 13459
    .statement = { marbles-statement } Print 1 if 10 tilts are enough, and 0 if not.
problem-boj-13460 = Baekjoon 13460
    .statement = { marbles-statement } Print the fewest tilts, or -1 if 10 are not enough.
problem-boj-15644 = Baekjoon 15644
    .statement = { marbles-statement } Print the fewest tilts and then their letters (`L`, `R`, `U`, `D`), or -1 if 10 are not enough.
problem-boj-15653 = Baekjoon 15653
    .statement = { marbles-statement } Print the fewest tilts, however many, or -1.
problem-swerc-2014 = SWERC 2014
    .statement = Up to four robots, numbered from `1`, slide one at a time until a wall `W`, another robot or the edge stops them. The first line has the number of robots, the width, the height and a move limit. Print the fewest moves that rest robot 1 on `X`, or `NO SOLUTION` if the limit is not enough.
maze-statement = A ball rolls through a maze of 0 (empty) and 1 (wall), up, down, left or right, until a wall or the edge stops it. The maze has up to 100 rows and columns.
problem-codetree-two-candies = Codetree, Two Candies
    .statement = { marbles-statement } Print the fewest tilts, or -1 if 10 are not enough.
problem-leetcode-490 = LeetCode 490
    .statement = { maze-statement } `hasPath(maze, start, destination)` tells whether it can come to rest on the destination.
problem-leetcode-505 = LeetCode 505
    .statement = { maze-statement } `shortestDistance(maze, start, destination)` returns the fewest cells that it travels to rest on the destination, or -1.
problem-leetcode-499 = LeetCode 499
    .statement = { maze-statement } It drops into the hole as soon as it gets there. `findShortestWay(maze, ball, hole)` returns the moves (`u`, `d`, `l`, `r`) on which it travels the fewest cells, and of those the first in the alphabet; or `impossible`.
problem-atcoder-abc311-d = AtCoder ABC 311 D
    .statement = A skater starts in the second row and column of a grid of ice `.` and rock `#`, whose border is rock. A move slides up, down, left or right until the next cell is rock. Print how many cells the skater can pass or rest on.
problem-poj-3009 = POJ 3009
    .statement = A stone is thrown from 2, up, down, left or right, but not at a block (1) beside it. The first block that it meets stops it and breaks. Leaving the board loses, and entering 3 wins. Each set has a width, a height and the rows; `0 0` ends the input. For each, print the fewest throws, or -1 if 10 are not enough.

## Why a solution cannot be tested

not-source = { $name } is not source code
    .fix = give the code as you submitted it
    .advice = to run a compiled program, use `--command`
source-too-long = { $name } is over 4 MiB, which no judge takes
    .fix = give the code as you submitted it
empty-source = { $name } is empty
    .fix = give the code as you submitted it
unknown-language = cannot tell the language of { $name }
    .fix = choose the language
    .advice = name it with `--language`, or use `--command` for one that it does not list
unknown-problem = cannot tell which problem { $name } solves
    .fix = choose the problem
    .advice = add `--problem` with one of { $ids }
which-marbles = { $name } solves one of Baekjoon's marble problems, which look alike
    .fix = choose the problem
    .advice = add `--problem` with one of { $ids }
does-not-compile = { $name } does not compile:
    { $lines }
    .fix = correct it, and try again
not-a-test = { $name } does not hold exactly one board of { $problem }
    .fix = give each test a file of its own, in the judge's input format
unlucky-seed = seed { $seed } gives no board for one of the known mistakes
    .fix = try another seed
    .advice = try another `--seed`

## Testing a solution: boards and progress

stage-aimed = aimed at known mistakes
stage-tiny = tiny
stage-random = random, of every shape
stage-limit = with an answer near the move limit
stage-largest = of the largest sizes, with pieces on edges and corners
stage-long = with a long route
stage-routes = with millions of shortest routes
stage-series = several boards in one input
stage-supplied = from the given tests
step-trying = board { $number } of { $count } { $stage }
step-confirming = confirming a failure
step-examining = shrinking and explaining a failure
step-tracing = following its search
step-repairing = trying small edits: { $number } of { $count }
step-verifying = checking an edit on every board
step-sanitizing = checking the largest boards once more

## Testing a solution: mistakes

mistake-lacks-direction = never moves { $direction }
mistake-loses-edge = takes the { $side } to be off the board
mistake-slides-over = counts sliding over G as arriving
mistake-visited-ends-slide = lets a visited cell end the slide
mistake-marks-passed = marks the cells that it slides over as visited
mistake-start-blocks = lets R block the robot after it has left
mistake-start-top-right = always starts at the top right, as in the samples
mistake-touching = returns 1 when R touches G
mistake-reversed = slides from G to R
mistake-stack = uses a stack and returns the first route
mistake-maze = steps one cell at a time, as in a maze
mistake-counts-cells = counts the cells travelled, not the moves
mistake-first-arrival = searches breadth first and takes the first arrival, though slides differ in length
mistake-never-improves = visits each stop once, and so keeps a longer way to it than a later one
mistake-marks-on-queuing = marks a stop as done when it joins the heap, not when it leaves
mistake-counts-moves = looks for the fewest moves, not the fewest cells
mistake-first-of-ties = keeps the first of two equally short ways, not the first in the alphabet
mistake-fewest-moves-of-ties = prefers fewer moves among equally short ways, not the first in the alphabet
mistake-counts-stops = counts only the cells on which it stops
mistake-keeps-blocks = never breaks a block
mistake-breaks-from-rest = throws the stone at a block right beside it
mistake-never-restores = does not put a block back when it backs out of a throw
mistake-edge-stops = lets the edge stop the stone
mistake-visits-cells = visits each cell once, though the blocks differ between visits
mistake-zero-for-none = gives 0 instead of -1 when there is no solution
mistake-blue-follows = counts a win although blue follows red into the hole
mistake-loss-ends-search = gives up at one losing tilt
mistake-goes-on-after-loss = goes on after blue has fallen into the hole
mistake-shared-cell = lets the two marbles share a cell
mistake-leader-moved-back = moves the leading marble back after a collision, not the follower
mistake-red-first = moves red first, so that blue blocks it
mistake-red-alone-visited = tells visited positions by red alone
mistake-must-stop-on-hole = counts the hole or the goal only if the slide stops on it
mistake-limit-too-low = rejects an answer of exactly the move limit
mistake-limit-too-high = allows one move more than the limit
mistake-no-limit = ignores the move limit
mistake-keeps-limit = gives up after 10 tilts, although this problem has no limit
mistake-slides-over-target = counts sliding over X as arriving
mistake-helpers-stay = moves only robot 1
mistake-any-robot-wins = lets any robot win on X, not only robot 1
mistake-robots-pass-through = lets robots pass through each other
mistake-visited-drops-slide = never slides across a visited cell
mistake-shared-rows = never stops twice in one column
mistake-early-none = gives -1 early if no D is next to G, although the edge stops the robot too
mistake-edge-does-not-stop = drops a slide that ends at the edge
mistake-rows-for-columns = uses the row count for the columns too
mistake-columns-for-rows = uses the column count for the rows too
mistake-start-top-left = always starts at the top left
mistake-swaps-start = swaps the row and the column of R
mistake-swaps-goal = swaps the row and the column of G
mistake-depth-first = goes depth first and never visits a position again, even by a shorter route
mistake-counts-positions = counts the cells that leave the queue, not the moves
mistake-one-too-many = counts one move too many
mistake-one-too-few = counts one move too few
mistake-separate-visited = gives each marble its own visited set
mistake-blue-alone-visited = tells visited positions by blue alone
mistake-skips-blue-only = skips tilts that move only blue
mistake-skips-red-only = skips tilts that move only red
mistake-breaks-at-loss = tries no further direction once blue falls
mistake-double-loss-ends-search = gives up when both marbles fall
mistake-blue-first = moves blue first, so that red blocks it
mistake-red-yields = always moves red back after a collision
mistake-blue-yields = always moves blue back after a collision
mistake-other-question = was written for another problem of the series; only 13459 asks for 1 or 0
mistake-behaviour = It answers like a search that { $habit }.
mistake-pair = { $first }, and also { $second }
side = { $direction ->
    [up] first row
    [down] last row
    [left] first column
   *[right] last column
}
culprit-is-confirmed = Without it, this board is answered correctly.
culprit-redirect = Line { $line } redirects standard input or output to a local file, which the judge lacks. { culprit-is-confirmed }
culprit-test-call = Line { $line } is a leftover test call of `solution`, which runs first and spoils the real call. { culprit-is-confirmed }
culprit-idle-function = It defines `solution` but prints nothing. This judge calls no function: read standard input and print the answer, or choose another problem.
culprit-no-answer = It gives no answer on any board. A function must return its number, and a program must print it.
culprit-ignores-input = It never reads its input, and so gives one answer for every board.
culprit-same-answer = It gives one answer for every board; check that the search runs, and that its result is what comes out.
culprit-extra-output = It prints more than the answer. Take out debug prints, and stop once the answer is printed.
culprit-not-a-number = It finds the right answer, but gives it as another type than a whole number.
culprit-misses-none = It is right whenever there is a route, but never gives the answer that stands for no route.
culprit-missing-route = It prints the count but not the route, which this problem also asks for.
culprit-spaced-route = It prints the route in another form; the judge wants capital letters with nothing between them.
culprit-reversed-route = It prints the route backwards.
culprit-wrong-letters = It gives the directions the wrong letters; check their order against the list of steps.
culprit-duplicates = It searches on from a cell once for every shortest route to it, as when a cell is marked only when it leaves the queue. Mark it as it joins, and let no tie in.
culprit-every-path = It tries every route, long ones too, as backtracking does. Search breadth first, and visit each cell once.
culprit-endless = It never ends, even on this tiny board. Look for a loop whose condition stays true.
culprit-never-ends = It answers when there is a route, but goes on and on when there is none, as a search without a visited set does.

## Testing a solution: clues. A feature follows "boards" in English, and comes before it in Korean.

feature-more-rows = with more than { $count } rows
feature-more-columns = with more than { $count } columns
feature-more-moves = whose shortest route is longer than { $count }
feature-goal-on = with the goal in the { $side }
feature-start-on = with the start in the { $side }
feature-not-square = that are not square
feature-tall = with more rows than columns
feature-wide = with more columns than rows
feature-no-route = with no route that counts
feature-route = that have a route
feature-goal-on-edge = with the goal on the edge
feature-goal-inside = with the goal away from the edge
feature-start-on-edge = with the start on the edge
feature-start-in-line = with the start in the goal's row or column
feature-obstacles = with an obstacle inside
feature-helpers = with several robots
symptom-nothing = gave nothing
symptom-gives = gave `{ $shown }`
symptom-above = was too high by exactly { $by }
symptom-below = was too low by exactly { $by }
clue-not-square = It was right on all { $others } square boards, and failed { $failed } of the { $of } others.
clue-only-with = It failed { $failed } of { $of } boards { $phrase }, and none of the { $others } others.
clue-always = It failed { $failed } of { $of } boards, and each time it { $phrase }.
clue-part = on { $count } it { $phrase }
clue-tally = It failed { $failed } of { $of } { $of ->
        [one] board
       *[other] boards
    }: { $parts }.
clue-growth = Its time { clue-growth-rate } with each fork, on boards of one size and one answer: { $first } s with { $few } shortest routes, { $second } s with { $more }, { $third } s with { $most }.
clue-right-before = It answered { $count } { $count ->
        [one] other board
       *[other] other boards
    } correctly, the largest of them { $rows }x{ $columns }.
symptom-too-high = was too high
symptom-too-low = was too low
symptom-finds-no-route = missed a route that exists
symptom-invents-route = claimed a route where none counts
symptom-right-count = had the right length, but not the right route
symptom-no-number = gave no number
symptom-crashes = ended with an error
clue-parts = { $first }; { $second }
clue-growth-rate = { $is_steep ->
    [true] more than doubles
   *[false] about doubles
}
clue-hangs = It left { $hung } further small { $hung ->
        [one] board
       *[other] boards
    } { $lacks_route ->
    [true] { feature-no-route }{" "}
   *[false] {""}
}unanswered within { $seconds } s{ $others ->
    [0] .
   *[other] , and gave an answer on { $others }.
}

## Testing a solution: warnings

warning-incomplete = This pass is incomplete: it tried only { $tried } of the { $count } boards { $stage }. Allow more time or more boards.
warning-unconfirmed = { $count } { $count ->
        [one] board
       *[other] boards
    } failed once, but not again in a fresh process. Look for uninitialised memory or chance.
warning-near-limit = One board took { $spent } s, near the limit of { $allowed } s. The judge's machine may be faster or slower.
warning-sanitizer = The sanitizers found an error{ warning-line }: `{ $kind }`. What the program does after that is luck, here and on the judge.
warning-old-standard = It compiles only as { $standard } or older. Choose that when you submit it.
warning-not-clang = It compiles with GCC but not with Clang, which Programmers uses.
warning-ran-as-pypy = CPython needed more than { $seconds } s for one board, so PyPy ran the rest. Submit it as PyPy3.
warning-fails-as-pypy = PyPy was tried on a board that CPython was slow on, and did not answer it correctly in time.
warning-may-pass-as-pypy = It may pass if you submit it as PyPy3. Where `pypy3` is installed, `ricochet stress` tries that.
warning-hurried = The time limit left no time to wait for a late answer as long as the judge does.
warning-no-time-for-line = The search for a repair was cut short. `--time-limit` gives it longer.
warning-unexamined = The time ran out while the failure was shrunk and explained. More time may give a smaller board or a cause.
warning-wrong-test = The test `{ $name }` expects `{ $stated }`, but the right answer is `{ $right }`.
warning-line = { $line ->
    [0] {""}
   *[other] {" "}on line { $line }
}

## Testing a solution: the report

test-purpose = { $size }, { $stage }; the answer is { $answer }.
test-catches = { $purpose } It fails a search that { $catches }.
test-catches-both = { $first }, or { $second }
verdict-incomplete = Passed, but incomplete
verdict-passed = Passed
verdict-wrong-answer = Wrong answer
verdict-too-slow = Too slow
verdict-crashed = Crashed
stress-failed = { $headline } for { $id }, found after { $total } { $total ->
        [one] board
       *[other] boards
    } (seed { $seed }).
stress-passed = { $headline }: { $total } { $total ->
        [one] board
       *[other] boards
    } for { $id } (seed { $seed }):
stress-warning = Warning: { $sentence }
stress-cut-short = The time allowed no more; `--time-limit` gives it longer.
stress-no-proof = No counterexample was found, which is no proof that the solution is right.
stress-marks = { $verdict } for { $id }: { $passed } of { $count } { $count ->
        [one] test
       *[other] tests
    } passed.
stress-mark = { $name }: { $verdict }; expected `{ $expected }`, got `{ $got }`
stress-any-route = Any route of that length is right if it wins when it is replayed.
stress-line = Line { $line }:  { $code }
stress-prints = It printed on this board:
stress-believed-route = The route that would give its answer, numbered where the { $piece } is after each move:
repair-word = With `{ $to }` in place of `{ $from }` there, all { $count } boards pass.
repair-word-on-line = With `{ $to }` in place of `{ $from }` on line { $line }, all { $count } boards pass.
repair-lines = With this edit, all { $count } boards pass:
repair-summary = With a small edit at line { $line }, all { $count } boards pass.
cause-stack = It takes the newest position first, as a stack does, and so finds a route that is not the shortest.
cause-shared-rows = All rows of this table are one list, so a mark in one row stands in every row.
cause-shared-list = This is no copy, so a later change spoils the original too.
cause-identity = This asks whether two objects are the same one, not whether they hold the same values.
cause-joined-key = The numbers are joined with nothing between them, so (1, 11) and (11, 1) get the same key.
cause-not-reset = This is set once, and so carries over from one round of the loop to the next.
cause-unmarked = A position is not marked as visited when it joins the queue, so it can join again and again.
cause-untested = A position joins the queue even if it has been visited.
cause-one-marble = The visits are kept for one marble alone, though a position is that of both.
cause-first-distance = The first distance that is found for a position stays, though a later way may be shorter.
cause-moving-level = The length of the queue changes during this loop, so one level runs into the next.
cause-overwritten = A later result takes the place of a better one that was found before.
cause-first-value = Where no route is found, the value with which this variable began is given as the answer.
cause-too-long = A route of more than { $most } moves is given as the answer.
cause-falls-through = This case has no `break`, so the next one runs too.
cause-largest-first = A `priority_queue` gives its largest item first, unless it is told otherwise.
cause-negative-index = In Python an index below 0 is no error: it counts from the other end.
cause-no-answer-at-end = Nothing gives the answer when the search ends without a route.
cause-debug-print = It prints more than the answer, and the judge reads all of it.
place-exception = The error arises on line { $line }.
place-other-exception = On some other boards, line { $line } fails: { $error }
place-loop = The loop on line { $line } goes on and on.
place-print = Line { $line } prints more than the answer.
place-overrun = The sanitizers flag line { $line }.
point = ({ $row }, { $column })
position-of = { $pieces }
departure-move = { $kind ->
    [marbles] Tilting { $direction } from { $from }
    [multi] Moving { $piece } { $direction } from { $from }
   *[other] Moving { $direction } from { $from }
}
departure-verb = { $is_queue ->
    [true] queued
   *[false] visited
}
departure-stray = Line { $line } { departure-verb } { $position }, { $flaw ->
    [outside] which is off the board
    [wall] which is in a wall
    [shared] with both on one cell
   *[other] which no move from an earlier position gives
}.
departure-truth = { $step } gives { $position }.
departure-missed = { $step } gives { $position }, which is on a shortest route. Your code never { departure-verb } that.
departure-unused = { $step } wins. Your code came to that position, and still found no route.
departure-false-win = { $step } does not win: { $defeat }.
stress-many-routes = This board has { $count } shortest routes.
stress-as-test-case = To add as a test case, with { $expected } as its return value:
stress-earlier-sets = Its input has { $count ->
        [one] another set
       *[other] { $count } other sets
    } before this one. What they leave behind may be the cause.
case-touched = The robot can stop on the cells marked `o`, and passes those between them.
stress-as-input = As the judge's input:
case-long = The board is { $size } and takes { move-count }.
case-route = The shortest route takes { move-count }: { $route }
case-over-limit = That is more than the { $limit } allowed.
case-unsolvable = There is no solution.
case-none-within = There is no solution within { move-count }.
got-late = no answer within { $seconds } s
got-memory = more than { $megabytes } MB of memory in use
got-flood = more than { $megabytes } MB of output
ended-with-code = exit code { $code }
ended-by-segfault = segmentation fault (SIGSEGV)
ended-by-signal = signal: { $number } ({ $name })
ended-before-return = it exited before `solution` returned
label-expected = Expected:
label-got = Got:
got-nothing = nothing
got-output = { $output }
got-crash = { $ending }{ $lines }
class-does-not-compile = Does not compile
class-columns = Student,Verdict,Tests,File / smallest board / cause
class-summary = { $passed } of { $count } { $count ->
        [one] student
       *[other] students
    } passed.
class-not-tested = Not tested
class-sheet-columns = Student,File,Verdict,Smallest board,Cause,Clues,Warnings,Expected,Got,Tests passed,Tests,Failed tests
verb = { $kind ->
    [marbles] tilt
   *[other] move
}

## Faults: the place of one

fault-at-column = line { $line }, column { $column }: { $message }
fault-on-line = line { $line }: { $message }
note-on-lines = { $more ->
        [0] line { $line }: { $message }
       *[other] line { $line } and { $more } more: { $message }
    }

## Faults: a request

flag-needs-board-game = `{ $flag }` is for the board game, and this board is not
    .fix = leave it out
fix-explore = `analyze` counts the cells that its robot can touch, and so does `solve` with `{ $flag }` atcoder-abc311-d
cells-need-one-piece = cells are counted only for one robot and on ice
    .fix = count the moves instead
flag-needs-level = `{ $flag }` is for levels, and this puzzle is not written as one
    .fix = leave it out, or give the level's rows alone
no-game-id = this puzzle has no game ID
    .fix = only the physical game's tiles, robots and printed targets have one; write text or JSON
no-legend-form = only a one-robot board or a level on ice can be written with a legend
    .fix = write it as text or JSON, with no legend
no-distances = only a one-robot board or a level on ice has a distance map, or a search that can be drawn on its cells
    .fix = show the route or the bare puzzle
sheet-gif = a sheet is a still picture
    .fix = write .svg or .png
illegal = move { $number } ({ $spelt }) is illegal, since { $why }
    .fix = play another move, or end the moves before it
drawing-stopped = the drawing was stopped at a limit
    .fix = choose a simpler picture, or allow more time
no-level = no such level was found: { $why }
    .fix = try again, or ask for less
level-needs-moves = no level of this kind is shorter than { $least } moves, since it must need each of its tiles
    .fix = ask for more moves
level-lacks-room = no board of this size can need more than { $most } moves
    .fix = ask for fewer moves, or a larger board
no-census = { $obstacle ->
        [size] a census needs a board of at most 16 rows and columns
        [robots] a census counts the positions of at most four robots
        [barriers] a census cannot count a board with diagonal barriers
       *[other] a census cannot count under the rule { $obstacle }
    }
    .fix = leave that out, or analyze the puzzle without a census
target-needs-sketch = a target can be chosen only on a given board
    .fix = give the board to start from
    .advice = give the board with `--from`
sketch-of-other-kind = the sketch is of the kind `{ $kind }`, and another was asked for
    .fix = leave the kind out
level-is-proven = Proven: none is harder.
label-census = Positions by moves:
progress-census = puzzle { $number }: counting the positions that need { $at_least } moves
solve-stats = { $milliseconds } ms; positions visited: { $visited }
too-large = the board is { $size }, and the page holds up to { $longest } rows and columns
    .fix = use `ricochet solve` or `ricochet render`
too-many-moves = the page holds { $most } moves
    .fix = start again
bad-link = the link is damaged
    .fix = check that all of it was copied
bad-link-moves = the link's moves are damaged, so its puzzle was opened without them
    .fix = check that all of it was copied
newer-link = the link comes from another version of ricochet
    .fix = open it with the latest one
browser-lacks = this solution uses `{ $lacks }`, which the judge has and the browser lacks
    .fix = that is no fault of the solution; test it with the command instead
hunt-is-over = this test was given up for newer ones
    .fix = start it again
bad-request = { $detail }
    .fix = reload the page
no-such-page = there is no such page
    .fix = open the address that was printed
bad-argument = `{ $name }` cannot be { $value }
    .fix = { value-like }
value-like = give a value like { $example }
unknown-option = there is no option `{ $name }` here
    .fix = correct its spelling, or leave it out
conflicting-options = `{ $first }` cannot be used with `{ $second }`
    .fix = leave one out
option-needs-other = `{ $first }` needs `{ $second }`
    .fix = give both, or neither
needs-one-target = `all` gives a puzzle for each target, and only one can be taken here
    .fix = name one target, such as `red circle`
fix-solve-all = give one puzzle at a time, or call `solve_all`
fix-leave-flag-out = { $fix }. For marbles or the board game, leave out `{ $flag }`
still-gif = a GIF plays the route or the search
    .fix = write .svg or .png for a still picture
search-needs-gif = the search is played layer by layer, which takes a GIF
    .fix = write .gif, or show the distances, which are its end
advice-legend = give each character its role, like `--legend '{ $quoted }'`; the roles are { $roles }
advice-no-problem = leave out `--problem` to use it anyway
advice-ask-less = allow more time with `--time-limit`, a larger board, or fewer conditions

## Limits

stopped-by-time = stopped at the time limit
stopped-by-memory = stopped at the memory limit
stopped-with-remedy = { $stopped }; `{ $flag }` allows more

## Notes on what was left out

note-needless-diagonals = `{ $flag }` adds barriers only to a game ID with any of tiles 12 to 15
note-unplayed-target = the { $target } is left out, since its robot is not on the board
note-name = this notation has no name, so `{ $name }` is left out; JSON keeps it
note-stated = the stated answer, { $answer }, is left out
note-unchecked = line { $line } may state an answer, { $answer }, but it is not clear whose, so it was not checked; write `answer: { $answer }` right under its puzzle
note-other-keys = these keys were not used: { $keys }
note-keys-left-out = these keys are left out, and JSON keeps them: { $keys }
note-link-moves = the link's moves are left out; its puzzle is taken from the start
note-moves = the stored moves are left out; JSON keeps them
note-limit = this notation has no move limit; solve it with `--max-moves { $limit }`
note-rule = a game ID does not hold what `{ $flag }` sets; give that again when you solve it
note-details = this notation numbers the robots and has no printed targets, so those are left out
note-over-limit = the input allows { $limit } moves, and this route takes { $moves }
two-words = { $first } { $second }

## Results

move-noun = { $kind ->
    [marbles] tilt
   *[other] move
}
answer-starts-on-target = 0 moves: the robot starts on its target.
answer-route = { move-count }: { $route }
answer-cells = { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, in { move-count }: { $route }
answer-expected = { $judge } expects `{ $output }`.
answer-unsolvable = No solution (-1).
answer-over-limit = No solution within { move-count } (-1).
answer-stopped = No answer: { $stopped }. A solution needs at least { move-count }.
answer-over-judges = That is more than the { $limit } that Baekjoon { $numbers } allow.
list-stopped = The search for all solutions { $stopped }.
list-aside = { $is_reordered ->
    [true] {" "}up to the order of moves
   *[false] {""}
}
list-whole = { $count } shortest { $count ->
        [one] solution
       *[other] solutions
    }{ list-aside }:
list-capped = The first { $count } shortest { $count ->
        [one] solution
       *[other] solutions
    }{ list-aside } (the list is capped; `{ $flag }` sets the cap):
list-reordered = Routes that only reorder the same slides are listed once; `analyze` counts every order.
why = Why: { $reason }.
why-stopped = The search for the reason { $stopped }.
stops-none = The robot cannot move.
stops-marked = `o` marks the { $count } { $count ->
        [one] cell
       *[other] cells
    } besides the start on which the robot can stop.
stops-counted = The robot can stop on { $count } { $count ->
        [one] cell
       *[other] cells
    } besides the start.
mismatch = mismatch: the input states { $stated }, but the answer is { $answer }
mismatch-other-judge = { mismatch }
    help: { $id } does expect { $stated }; if the sample is from there, add `--problem { $id }`
board-too-large = The board is { $size }, too large to draw here. `ricochet render` makes a picture.
route-cut = { $route } ... (`--format json` gives them all)
route-more = and { $more } more, which `--steps` lists
route-stopped = The list of moves { $stopped }.
slide-to = to { $cell }
slide-pushes = { $to }, and the crate to { $cell }
slide-off-edge = off the edge
slide-for-ever = for ever
slide-nothing = { $step }: nothing moves
final-position = Final position: { $robots }
next-round-command = { next-round }: ricochet solve { $id } --target "COLOUR SHAPE"
check-fails = Does not win: { $reason }.
check-longer = Wins in { move-count }, but is not optimal: the shortest takes { $fewest }.
check-stopped = Wins in { move-count }. The shortest takes at least { $at_least }; the search { $stopped }.
check-optimal = Wins in { move-count }, which is optimal.
check-loses = { move-noun } { $number } ({ $spelt }) loses, since { $why }
check-over = { move-noun } { $won_at } wins, which ends play before { move-noun } { $number } ({ $spelt })
check-leaves-goal = move { $won_at } wins, but the later moves leave the goal again
label-solutions = Shortest solutions:
label-reachable = Reachable positions:
label-dead-ends = Dead ends:
label-effort = Effort:
label-distances = Distances:
label-touched = Cells touched:
label-farthest = Farthest goal:
figure-every-order = { $count } (every order of the moves counts)
figure-farthest = { $at }, { $count } { $count ->
        [one] move
       *[other] moves
    } away
figure-no-farthest = none, since the robot cannot move
figure-unknown = unknown ({ $excuse })
map-key = Each number is the moves needed to stop there. `x` marks a dead end.
map-too-large = the board has more than { $most } cells
table-columns = Level,Kind,Size,Moves,Solutions,Positions,Dead ends,Effort,Name
table-invalid = invalid
breach = level { $number }{ $name } { $what }
breach-no-solution = has no solution, so no unique one
breach-solutions = has { $count } shortest solutions
breach-dead-ends = has { $count } dead { $count ->
        [one] end
       *[other] ends
    }
breach-dead-start = starts in a dead end
breach-losing-moves = has stored `moves` that do not win
breach-long-moves = has { $stored } stored `moves`, but the fewest is { $fewest }
breach-unchecked = is not checked for `--{ $promise }`: { $excuse }
sheet-title = Sliding puzzles
sheet-name-line = Name: ______________________
sheet-answers = Answers
sheet-task = Write down as few moves as you can: U up, D down, L left, R right.
rules-slide = A move slides the robot until something stops it.
rules-marbles = A move tilts the board and rolls both marbles; red must drop into the hole, and blue must not.
rules-multi = A move slides one robot until a wall or a robot stops it; the robot of the target's colour must stop on the target.
rules-edge = { $edge ->
    [pit] Sliding off the board loses.
   *[wrap] Sliding off the board brings it in at the opposite side.
}
rules-tile = { $tile ->
   *[goal] It must come to rest on G.
    [grip-goal] A G on sand stops it, and wins.
    [exit] It wins by entering E.
    [grip] Sand stops it.
    [pit] A pit loses.
    [arrow] An arrow turns it.
    [portal] A portal leads to the other of its letter.
    [gem] All gems must be collected first.
    [door] Doors open once all keys are collected.
    [brittle] A cracked wall stops it, and breaks if it had a run-up.
    [crate] A crate stops it and slides on, and can fill a pit.
}
sheet-answer-line = Answer: ____________
sheet-no-solution = No solution (-1)

## The page. It fills in `{ $first }`, `{ $second }` and `{ $third }` itself, so these cannot choose between words.

page-theme = Switch between light and dark
page-close = Close
page-board = Board
page-cell = row { $first }, column { $second }
page-mode = Mode
page-play = Play
page-edit = Edit
page-study = Solution
page-undo = Undo
page-redo = Redo
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-single = One robot
page-marbles = Two marbles
page-multi = Board game
page-ice = Ice
page-single-rules = The robot slides until it hits something. It must come to rest on G.
page-marbles-rules = A tilt rolls both marbles. Red (R) must fall into the hole, and blue (B) must not.
page-multi-rules = Rest the robot of the target's colour on the framed target. Every robot's moves count.
page-ice-rules = Reach an exit (E), or come to rest on a goal (G). Sand stops the robot, arrows turn it, and pits lose.
page-edge = Edge
page-edge-is-wall = The edge is a wall
page-edge-wraps = The edges wrap round
page-free = Free cell
page-finish = Finish it for me
page-finish-help = The generator changes only the free cells or, if there are none, places the pieces anew. With no number, it looks for the hardest level.
page-use-free = Click or drag to leave cells to the generator, or to fix them again.
page-use-portal = Drag from one cell to another to lay a pair of portals. Click one to take its pair off.
page-edge-is-pit = Sliding off the edge loses
page-moves = Your moves
page-optimum = Optimum
page-none = none
page-shortest = Shortest solutions
page-reachable = Reachable positions
page-dead-ends = Dead ends
page-uncounted = not counted
page-unsolvable = There is no solution.
page-out-of-time = The search stopped at its time limit. A solution needs at least { $first } moves.
page-out-of-memory = The search stopped at its memory limit. A solution needs at least { $first } moves.
page-expects = What each judge expects
page-over-limit = { $first } allows { $second } moves, so it expects `{ $third }`.
page-search-again = Search again
page-robots = Robot to move
page-hint = Hint
page-restart = Start again
page-next-round = Next round
page-how-to-play = Swipe, click where to go, or use the arrow keys.
page-how-to-play-game = Pick a robot, then swipe or use the arrow keys.
page-play-keys = Arrows move · 1–8 pick a robot · H hint · Z undo · Y redo · R start again
page-searching = Searching…
page-hint-is = Hint: { $first }. Moves still needed: { $second }.
page-no-hint = The search reached its limit without a hint. At least { $first } more moves are needed.
page-won = Solved in { $first }!
page-won-best = Solved in { $first }, the fewest possible!
page-won-longer = Solved in { $first }. It can be done in { $second }.
page-lost-on-ice = The robot fell, or will never stop. Undo, or start again.
page-lost = Blue fell into the hole. Undo, or start again.
page-dead-end = Dead end: no moves win from here. Undo, or start again.
page-pick-target = The robots stay where they stopped. Play for this target, or pick another from the list.
page-next-target = A new round: the robots stay where they stopped.
page-sent-back = The pieces are back at the start. Undo brings your moves back.
page-round = Round
page-extra = Extra
page-total = Total
page-tools = Tool
page-block = Obstacle
page-wall = Wall
page-barrier = Barrier
page-barrier-colour = Colour of the barrier
page-target = Target
page-tile-goal = Goal
page-tile-exit = Exit
page-tile-grip = Sand
page-tile-pit = Pit
page-tile-up = Arrow ↑
page-tile-down = Arrow ↓
page-tile-left = Arrow ←
page-tile-right = Arrow →
page-tile-portal = Portal
page-tile-gem = Gem
page-tile-key = Key
page-tile-door = Door
page-tile-brittle = Brittle wall
page-tile-crate = Crate
page-hole = Hole
page-rows = Rows
page-columns = Columns
page-add-robot = Add a robot
page-remove-robot = Remove robot
page-finisher = Robot for the target
page-any-robot = Any robot
page-must-turn = The finishing robot must turn at least once
page-no-rebound = No rebound: a robot must turn after each of its own moves
page-clear = Clear
page-use-tile = Click or drag to lay this tile, or to take it off. The last goal or exit stays.
page-use-block = Click or drag to add and remove obstacles. Pieces can be dragged.
page-use-wall = Click or drag along a grid line to add and remove walls.
page-use-barrier = Click a cell to add, flip or remove a diagonal barrier.
page-use-goal = Click the cell to aim for.
page-use-piece = { $first }: click the cell where it stands.
page-edit-keys = Arrows move the cursor · Enter uses the tool · Shift+arrow sets a board-game wall · Z undo
page-hidden = The solution stays hidden until you ask for it.
page-show-solution = Show solution
page-show-search = Watch search
page-step = Step
page-back = Previous step
page-forward = Next step
page-study-keys = Left and right step · Home and End jump
page-solution-start = The start. Step forward to play the solution.
page-solution-step = Move { $first } of { $second }: { $third }
page-search-start = Breadth-first search begins with the start alone, 0 moves away.
page-search-layer = Layer { $first }: slide every way from the layer before, and keep the stops not seen yet.
page-search-found = Layer { $first } holds the goal. No earlier layer did, so the answer is { $first }.
page-search-done = No new stops are left. Squares with a cross are dead ends, from which the goal is out of reach.
page-search-done-safe = No new stops are left. The goal can be reached from every one of them.
page-open = Open
page-open-title = Open a puzzle
page-paste-help = Paste rows, a judge's input, a line of code, JSON, a game ID or a link
page-id-diagonals = Count the diagonal barriers of a game ID
page-read = Open this puzzle
page-examples = Examples
page-new-level = A new level
page-family = Kind of puzzle
page-difficulty = Difficulty
page-easy = Easy: 3 to 5 moves
page-medium = Medium: 6 to 9 moves
page-hard = Hard: 10 to 14 moves
page-exactly = An exact length
page-unique = Only one shortest solution
page-no-dead-ends = No dead ends
page-blank = Blank board
page-generate = Generate
page-tiles = Physical board
page-tiles-title = Copy a physical board
page-pick-tile = Pick the tile that lies at the { $first }.
page-tile = Tile { $first }
page-with-barriers = With diagonal barriers
page-north-west = top left
page-north-east = top right
page-south-east = bottom right
page-south-west = bottom left
page-export = Export
page-judge-input = As input for the judges below
page-no-judge = No judge takes this board, so here it is as ricochet reads it
page-copy-input = Copy input
page-copy-link = Copy link
page-link = Link to this position
page-game-id = Game ID (it holds no barriers or optional rules)
page-copy-id = Copy ID
page-copied = Copied.
page-not-copied = The browser would not copy it. Select it and copy it yourself.
page-picture = Download a picture
page-bare-puzzle = The puzzle
page-my-moves = Your moves
page-solution = The solution
page-distances = Distances and dead ends
page-drawing = Drawing…
page-test-my-code = Test my code
page-code-help = Paste or drop your solution, just as you submitted it. Python, JavaScript and C++ run here.
page-code-language = Language
page-code-problem = Problem
page-pick-file = Choose a file
page-any-language = Language: detect
page-any-problem = Problem: detect
page-run-test = Test it
page-stop-test = Stop
page-code-stays = Your code stays on this device, and runs with no network.
page-no-code = Paste a solution first.
page-starting = Starting { $first }…
page-cannot-start = { $first } could not be loaded. It needs the network the first time; check it, and try again.
page-expected = Expected
page-got = Got
page-test-case = The test case
page-copy-test-case = Copy the test case
page-play-board = Play this board
page-purpose = Puzzles in which pieces slide until they hit something: get the shortest solution, find the line on which your code fails, or play.
page-paste-a-board = Paste a board
page-problems = The judges' problems
page-sample-input = Sample input
page-sample-output = Sample output
page-loading = Loading the solver…
page-try-again = Try again
page-on-cell = That is in row { $first }, column { $second } of the board, counting from 1.
page-pack = Puzzles in the paste: { $first }
page-pack-cut = The first { $first } of { $second } puzzles
page-unnamed = Puzzle { $first }
page-stated-right = as stated
page-stated-wrong = but { $first } is stated
page-stated = { $first } is stated
page-next-level = Next level
page-move-limit = At most { $first } moves count.
page-beyond-limit = There is no solution within the limit of { $first } moves.
page-search-never = No new stops are left, and the goal was never reached. So there is no solution.
page-generating = Searching for a level… { $first } s
page-fetching = Fetching { $first }: { $second } of { $third } MB. This happens once.
page-compiling = Compiling…
page-test-stopped = Stopped.
page-needs-command = This page cannot run { $first }. The command can, and finds the line too:
page-step-install = Install Rust from rustup.rs, and then the command, in a copy of this project's source:
page-step-save = Save the code as `{ $first }`.
page-step-run = Run this in that folder:
page-copy = Copy
page-save = Save
page-your-search = Your code
page-true-search = A right search
page-visit = Position { $first } of { $second }, from line { $third }
page-stray-visit = The rules do not allow it.
page-true-visit = Position { $first } of { $second }
page-show-repair = Show the repair
page-apply-repair = Apply it and test again
page-prints = What it printed
page-too-long = The text is over 1 MiB. Give the page less, or use the command.
page-offline = The solver did not answer. Try again, or reload the page. If `ricochet serve` opened it, check that this is still running.
tester-found = { $problem }: found after { $total } { $total ->
        [one] board
       *[other] boards
    }.
tester-passed = { $problem }: no counterexample among { $total } { $total ->
        [one] board
       *[other] boards
    }, which is no proof that the solution is right.
tester-too-deep = { $skipped } large { $skipped ->
        [one] board
       *[other] boards
    } went unchecked, since the recursion was too deep for a browser. `ricochet stress` has the judge's stack.

## Faults of the command

cannot-read = cannot read `{ $name }`: { $why }
    .fix = give a file that exists, and that you may read
cannot-write = cannot write `{ $name }`: { $why }
    .fix = nothing was changed; give `--out` a place in a folder that exists, and that you may write to
not-a-file = `{ $name }` is no ordinary file, so nothing was written
    .fix = take it away, or give another `--out`
file-exists = `{ $name }` exists, so nothing was written
    .fix = add `--force` to replace it
cannot-print = cannot write the results: { $why }
    .fix = send them elsewhere
temporary-file = cannot write a temporary file: { $why }
    .fix = make room in the temporary folder
unknown-image-format = `{ $name }` names no picture format
    .fix = end it with .svg, .png or .gif
too-many-boards = `--sheet` takes at most { $most } puzzles
    .fix = split the input
unknown-command = there is no command `{ $name }`
    .fix = `ricochet --help` lists them
command-needs-problem = `--command` cannot tell the problem
    .fix = add `--problem` with one of { $ids }
open-quote = `--command` has a quote that is not closed
    .fix = close it
empty-command = `--command` is empty
    .fix = give the command that runs your program
cannot-start = cannot start `{ $program }`: { $why }
    .fix = check its name, and that it may be run
missing-tool = { $name } needs `{ $tool }`, which is not on the PATH
    .fix = get it with `{ $linux }` on Debian or Ubuntu, `{ $mac }` on macOS, or from { $windows } on Windows
compiler-exhausted = `{ $tool }` ran out of time or memory on { $name }
    .fix = look for a huge array or template
no-verdict = the test of { $name } ended without a verdict: { $why }
    .fix = test that file alone to see why
no-solutions = the folder `{ $name }` holds no solution
    .fix = give a folder with source files, such as `kim.py` or `lee/Main.java`
no-function = { $name } has no function named `solution`, and reads no input
    .fix = call the function that takes the board `solution`, as the judge does
no-method = { $name } has no `{ $method }` that can be called, and reads no input
    .fix = give it as you submit it, in Python, C++, Java, JavaScript or TypeScript; in another language, read the three lines of input and print the answer
missing-module = { $name } needs `{ $module }`, which is not installed on this machine
    .fix = install it if the judge has it, or else check its spelling
older-tool = { $name } uses something that the judge has, but this machine's `{ $tool }` is too old for it
    .fix = install a current version (for C#, .NET), and try again
cannot-confine = this system cannot confine programs, so each submission could read, change or send any of your files
    .fix = mark the class on Linux 5.13 or later, or give `--trust` if you trust all of it
note-unconfined = this system cannot confine programs, so the code runs with your own rights
nothing-to-run = { $count ->
        [0] nothing was handed in
       *[other] there is no source file in a known language among { $names }
    }
    .fix = hand in the source file itself
bad-zip = cannot unpack { $name }: { $why }
    .fix = make the zip again, without a password
zip-too-large = { $name } would unpack to more than { $megabytes } MB or { $files } files
    .fix = leave out all but the source files
zip-escapes = { $name } has an entry that lies outside it: { $entry }
    .fix = make the zip again from a folder
no-tests = `{ $name }` holds no test
    .fix = give `--tests` a folder with NAME.in and NAME.out files
half-test = a test lacks its file `{ $name }`
    .fix = give each NAME.in its NAME.out
interrupted = stopped by Ctrl-C
    .fix = run it again
cannot-listen = cannot listen on port { $port }: { $why }
    .fix = `--port 0` picks a free one
foreign-site = the request comes from another site
    .fix = open the address that was printed
busy = the server is busy
    .fix = try again
slow-request = the request took too long to arrive
    .fix = try again
long-request = the request is over 1 MiB
    .fix = paste one puzzle
server-failed = the server failed
    .fix = please report this puzzle
fix-give-input = give a file, `-` for standard input, or the puzzle itself in quotes
# What the system said of a failed call.
trouble = { $kind ->
   *[other] { $words }
}

## What the command says

label-error = error
label-help = help
note = note: { $note }
note-unused = `{ $flag }` has no effect with `{ $other }`
note-memory-lowered = `--memory-limit` is lowered to { $megabytes }M, since no more is free
note-no-names = `--names` adds nothing, since the input gives no name
note-other-tests = the folder also holds tests that are not of this set, such as `{ $other }`
note-other-puzzles = the folder also holds puzzles that are not of this input, such as `{ $other }`
note-board-limit = `--board-limit` is raised to { $seconds } s, the shortest time that can be measured
note-memory-unwatched = `--memory-limit` has no effect, since a program's memory is watched only on Linux and Windows
source-stdin = <stdin>
source-argument = <argument>
source-moves = <moves>
waiting-for-paste = Waiting for a paste. Paste a board, then press { $end } on an empty line.
puzzle-heading = == Puzzle { $number } ({ $source }) ==
puzzle-heading-with-line = == Puzzle { $number } ({ $source }, line { $line }) ==
invalid-input = Invalid input.
stopped-at-least = { $stopped }; at least { $at_least } moves
progress-done = { $done } puzzles done
progress-search = puzzle { $number }: at least { $at_least } moves, { $megabytes } MB in use
progress-level = searching for level { $number } of { $count }
progress-class = { $done } of { $count } solutions tested
chosen-seed = seed { $seed }
level-length = level { $number } takes { move-count }
levels-stopped = Stopped after { $done } of { $count } { $count ->
        [one] level
       *[other] levels
    }: { $why }.
wrote-puzzles = Wrote { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } to { $name }.
wrote-tests = Wrote { $count } tests for { $id } to { $out }. { $purposes } says what each is for.
picture-lacks-route = There is no solution, so the picture has no route.
picture-not-written = No picture was written: { $excuse }.
serve-stop = Press Ctrl-C to stop.
serve-no-browser = No browser could be started; open the address yourself.
usage-unknown = unexpected argument `{ $flag }`
usage-missing = a required argument is missing: { $flag }
usage-no-value = `{ $flag }` needs a value
usage-bad-value = invalid value `{ $given }` for `{ $flag }`
usage-twice = `{ $flag }` can be given only once
usage-other = these arguments are not valid
usage-values = the possible values are { $values }
usage-similar = did you mean `{ $similar }`?
usage-more = For more information, try `--help`.

## Help. A flag's is `help-COMMAND-FLAG`, or else `help-any-FLAG`. It may have a `.default`, and an attribute for each of its values.

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples
heading-game = Board game
heading-levels = Levels on ice, or in other characters
heading-limits = Limits
with-default = { $help } [default: { $default }]
with-values = { $help } [possible values: { $values }]
help-help = Print this help, or that of a command
help-any-help = Print help
help-any-version = Print the version
help-any-input = A file, `-` for standard input, or the puzzle itself
    .default = standard input
help-check-input = { help-any-input }
help-any-format = How to print the results
    .default = text
    .text = for people
    .json = one object a line
    .table = one row a puzzle
    .csv = a row for each solution, for a spreadsheet
help-solve-format = { help-any-format }
    .default = text, or the judge's output under --problem
    .text = { help-any-format.text }
    .json = { help-any-format.json }
    .answer = one line a puzzle: the length, -1 for no solution, or ?
help-any-must-turn = The finishing robot must have moved along both axes
help-any-no-rebound = No robot may move along the axis of its own previous move
help-any-time-limit = The time for one puzzle
help-any-memory-limit = The memory for all searches together, such as 512M or 2G
    .default = half of what is free, at most 8G
help-generate-time-limit = The time for the whole run
    .default = 15 s without a new level; 5 for --hardest
help-stress-time-limit = { help-generate-time-limit }
    .default = 20 for a function, else 45
help-stress-memory-limit = The memory that your program gets
    .default = the judge's limit for the language, or 2G
help-stress-threads = How many solutions of a folder to test at once
    .default = { help-any-threads.default }
help-serve-time-limit = { help-any-time-limit }
    .default = 10
help-serve-memory-limit = { help-any-memory-limit }
    .default = half of what is free, at most 1G
help-analyze = Count shortest solutions, reachable positions and dead ends, and map the distances
help-analyze-unique = Fail unless each puzzle has exactly one shortest solution
help-analyze-no-dead-ends = Fail if any puzzle has a position from which it cannot be won
help-check = Replay moves, and tell whether they win and whether they are the fewest
help-check-moves = `RUL`, `R U L`, `N,W`, or `red:U blue:L`
help-completions = Print a script that completes commands and flags in your shell
    .remark = To use it, add `source <(ricochet completions bash)` to ~/.bashrc.
help-completions-shell = Your shell
help-convert = Write puzzles in another notation
help-convert-format = The notation to write
    .text = Rows, or the board game's text picture
    .id = The DriftingDroids game ID
    .csv = A level's numbers, under its legend
    .tmj = A map for the editor Tiled
    .default = text
    .json = { help-any-format.json }
help-convert-problem = Write this judge's input instead
help-convert-out-dir = Write a numbered file for each puzzle into this folder, and for Tiled the picture of the tiles
help-convert-force = Replace files of the same names
help-ricochet = The fastest optimal solver for puzzles in which pieces slide until they hit something.
    
    It knows one robot (Programmers 169199), two marbles (Baekjoon's 구슬 탈출), the board game Ricochet Robots and levels on ice, and tells them apart by itself.
    .remark = Exit codes: 0 answered, 1 a check failed, 2 bad input or usage, 3 stopped at a limit.
help-any-lang = The language of text
    .default = the system's
help-export-tests = Write a judge's test set, as NAME.in and NAME.out
help-export-tests-problem = The problem
help-export-tests-out = The folder, which is made if need be
help-export-tests-seed = The same seed gives the same tests
    .default = 1
help-export-tests-force = Replace files of the same names
help-generate = Make levels with an exact length, one solution or no dead ends
help-generate-kind = The family
    .default = single, that of --problem, or ice with --legend
help-generate-size = Rows and columns, or under `--curve` a range such as `6x6..10x10`; a marble board's include its border
    .default = 10x10, or 16x16 for multi
help-generate-moves = The length of the shortest solution, such as 12 or 10..14 (both included)
    .default = 6..10, or from fewer on a board under 6 cells a side
help-generate-hardest = The longest level that can be found in the time
help-solve-stats = Add the time of the search, and the positions that it visited
help-analyze-census = Count how many of all the board game's positions need each number of moves
help-generate-from = Finish this sketch, in which `?` is a free cell, or place the robots on this board
help-generate-target = With `--from`, the target to aim at, or `all` for each printed one
help-generate-curve = Let the lengths rise evenly over the range, the effort never fall, and mechanics arrive one at a time
help-generate-unsolvable = No solution, so that the answer is -1
help-generate-unique = Exactly one shortest solution
help-generate-no-dead-ends = No position from which the level cannot be won
help-generate-max-obstacles = The most obstacles, inner walls or wall segments
help-generate-seed = Gives the same levels anywhere
    .default = a new one, which is printed
help-generate-count = How many levels
    .default = 1, or one of each length under --curve
help-generate-format = How to print the levels
    .default = text, or the judge's input under --problem
help-generate-problem = Keep to this judge's limits, and print its input
help-generate-robots = How many robots
    .default = 4
help-generate-diagonals = Also use tiles 12 to 15, with their diagonal barriers
help-man = Print the manual page of `ricochet` or of one command
    .remark = To read it, pipe it into `man -l -`.
help-man-command = The command
help-render = Draw a puzzle or a worksheet as SVG or PNG, or a solution or search as an animated GIF
help-render-out = The file to write: NAME.svg, NAME.png or NAME.gif
help-render-show = What to draw
    .default = route, or puzzle on a sheet
    .puzzle = The bare puzzle
    .route = A shortest solution, as numbered arrows
    .distances = The moves to each stop of one robot, and the dead ends
    .search = One robot's breadth-first search, layer by layer, as a GIF
help-render-sheet = Draw every puzzle on a numbered sheet to print; `--show route` makes its answer key
help-render-title = The title at the top of each sheet
help-render-per-page = Put so many puzzles on each sheet, and write NAME-1.svg, NAME-2.svg and so on
help-render-names = Write each puzzle's name above it
help-render-coordinates = Number the rows and columns from 0
help-render-route = Draw these moves instead of a shortest route: `RUL`, or `red:U blue:L`
help-render-force = Replace the file if it exists
help-render-format = How to print the result; as text there is none
help-serve = Open a page on which to edit, play and solve boards
help-serve-port = The port on 127.0.0.1; 0 picks a free one
    .default = 7426, or a free one if that is taken
help-serve-no-open = Only print the address, and start no browser
help-serve-format = How to print the address
help-solve = Find the fewest moves and a route, or the reason why there is none
help-solve-problem = Apply this judge's limits, and print exactly what it expects
help-solve-max-moves = Look for no longer solution
help-solve-count = What a route is to have the fewest of: moves, or cells travelled
help-solve-all = List the shortest solutions, up to --max-solutions
help-solve-max-solutions = How many solutions --all lists
    .default = 1000
help-stress = Find a small board on which your own solution fails
    .remark = On Linux the code is confined to its own files, with no network.
help-stress-file = The solution as you submitted it, or a class as a folder or a zip
help-stress-problem = The problem that it solves
    .default = inferred
help-stress-language = Its language
    .default = inferred
help-stress-command = Run this over standard input instead, with FILE, if given, as its last argument. Quotes group words; there is no shell
help-stress-tests = Try the NAME.in and NAME.out files in this folder, instead of generated boards
help-stress-board = Try the boards in this input, with our answers, instead of generated ones
help-stress-feedback = Write a page for each student into this folder
help-stress-trust = Run the code with your own rights, unconfined
help-stress-force = Replace pages that exist
help-stress-seed = The same seed gives the same boards
    .default = 1
help-stress-boards = About how many boards to try
    .default = 2500 for programmers-169199, else 1000
help-stress-no-repair = Skip the search for an edit that repairs the solution
help-stress-board-limit = The time that one board may take
    .default = the judge's limit for the language
help-any-steps = Draw the board after each move
help-any-diagonals = Count the diagonal barriers of tiles 12 to 15 in game IDs
help-any-target = Aim at another target: "red circle", "vortex", "blue 3,4", "any 3,4", "3,4", or "all" for each printed one
help-any-robot = Move or add a robot, such as red=2,14; repeat it for others
help-any-legend = The role of each character or number: 'wall=# start=S exit=E floor=space,_'. The other roles are goal, grip, pit, up, down, left and right
help-any-edge = What lies around a level
    .default = wall
help-any-start = The start, if the level does not show it
help-any-goal = The goal, if the level does not show it
help-any-exit = An exit, such as LeetCode's hole, if the level does not show it
help-any-threads = Use at most so many threads
    .default = all cores
