### sudokit in English: the template for translations. docs/languages.md says how to write one.
### `make languages` writes this file from the source, so change the English there.

# The language, as in `es` or `pt-BR`. It chooses the plural rules.
language-code = en

## From src/language

# The next six stand between the items of a list, as in "1, 2 and 3".
list-comma = { ", " }
list-and = { " and " }
list-or = { " or " }
list-then = { ", then " }
list-wide-and = { ", and " }
list-clauses = { "; " }
# Between two sentences.
list-sentences = { " " }

## From src/grid

variant-diagonal = Diagonal
variant-windoku = Windoku
variant-jigsaw = Jigsaw
variant-killer = Killer
variant-extra-house = Extra-house
variant-clues = Clues
variant-disjoint = Disjoint

# The name of a cell, by its row and column.
cell-name = r{ $row }c{ $column }
noun-region = region
group-region = region { $number }
group-regions = regions { $numbers }
noun-box = box
group-box = box { $number }
group-boxes = boxes { $numbers }
noun-column = column
group-column = column { $number }
group-columns = columns { $numbers }
noun-row = row
group-row = row { $number }
group-rows = rows { $numbers }
noun-diagonal = diagonal
group-diagonal = diagonal { $number }
group-diagonals = diagonals { $numbers }
noun-window = window
group-window = window { $number }
group-windows = windows { $numbers }
noun-extra-house = extra house
group-extra-house = extra house { $number }
group-extra-houses = extra houses { $numbers }
noun-cage = cage
group-cage = cage { $number }
group-cages = cages { $numbers }

# Each fault- message goes on from the name of a clue.
fault-off-board = has cell { $cell }, which is off the board: cells count from 0 to { $last }
fault-cell-count = has { $found } cells, but needs { $needed }
fault-twice = lists { $cell } twice
fault-gap = is broken: { $first } and { $second } do not touch
fault-apart = is between { $first } and { $second }, which are not side by side
fault-place = must be on { $place }
fault-no-value = needs a value
fault-needless = takes no { $what }
fault-value = has the value { $value }, but may have from { $least } to { $most }
fault-digit = has the digit { $digit }, but the board's digits run from 1 to { $size }
fault-impossible = cannot be met by any digits from 1 to { $size }

needless-cells = cells
needs-two-or-more = 2 or more
needs-one-or-more = 1 or more
needs-two = 2
needs-four = 4
place-corner = the four cells around a corner
place-row-or-column = a whole row or column, in order
place-diagonal = a diagonal from edge to edge, in order

needless-value = value
needless-digits = digits

limit-clues = clues
limit-clue-cells = cells in its clues
limit-clue-digits = digits in its clues
limit-extra-houses = extra houses

layout-size = size { $size } is out of range: sizes run from 4 to 25
layout-box-height = boxes { $height } high do not tile a { $size }x{ $size } board
layout-no-boxes = a { $size }x{ $size } board has no rectangular boxes, so it needs jigsaw regions
layout-no-windows = a { $size }x{ $size } board has no rectangular boxes, so it has no windows
layout-map-length = the map of regions has { $found } cells, but the board has { $expected }
layout-no-region = { $cell } is in no region
layout-off-board = { $group } has cell { $cell }, which is off the board: cells count from 0 to { $last }
layout-twice = { $group } lists { $cell } twice
layout-house-size = { $group } has { $found } cells, but needs { $size }
layout-overlap = { $group } overlaps { $other } at { $cell }
layout-cage-size = cage { $number } has { $found } cells, but may have from 1 to { $size }
layout-sum = cage { $number } at { $start } cannot add up to { $sum }: its cells make { $least } to { $most }
# $what is one of the limit- messages.
layout-too-many = a layout has at most { $most } { $what }
layout-unknown-rule = clue { $number } is of the kind { $kind }, which is no rule that sudokit knows
# $fault is one of the fault- messages.
layout-clue = clue { $number } ({ $kind }) { $fault }
# Here and below, $part is one of the noun- messages.
layout-fixed = a layout has every { $part } already
layout-value = only a cage has a sum, and no { $part }
layout-unfinished = the jigsaw has only { $found } of its { $size } regions: { $cell } is in none
layout-none-chosen = no cell was given of the { $part } to remove
layout-not-in = { $cell } is in no { $part }
layout-not-in-one = no one { $part } has both { $cell } and all the other cells
layout-no-clue = the board has no such clue of the kind { $kind }
layout-other-value = the { $part } at { $cell } does not have the sum { $value }

rule-name-arrow = Arrow
rule-noun-arrow = the arrow
rule-arrow = The digits along an arrow add up to the number in its circle. The digits in a longer bulb are read as one number.
rule-idea-arrow = The digits along { $clue } add up to the number in its circle.
lesson-rule-arrow = Ask what the least is that an arrow can add up to. Three cells in one box must differ, so they make at least 1+2+3, and the circle is 6 or more. The circle cannot be very high either, so a long arrow has only low digits.
fault-arrow-no-shaft = has no cell beyond its bulb
fault-arrow-pill = has a pill that is not straight

rule-name-between = Between line
rule-noun-between = the between line
rule-between = Each digit along a between line is higher than the digit in one of its circles, and lower than the digit in the other.
rule-idea-between = Each digit along { $clue } lies strictly between those in its two circles.
lesson-rule-between = The lowest digit and the highest are never on a between line, only in its circles. Several cells of the line that see each other push the circles apart. Work out which circle is the low one, and the line is much like a thermometer.

rule-name-cage = Cage with no sum
rule-noun-cage = the cage with no sum
rule-cage = No digit repeats in a dashed cage, even in one with no sum.
rule-idea-cage = No digit repeats in a cage.
lesson-rule-cage = The cells of a cage with no sum see each other, as those of a house do, but the cage need not hold every digit. Look for a cell of it that sticks out of a box: its digit must be somewhere in the rest of that box.

rule-name-anti-knight = Anti-knight
rule-noun-anti-knight = the anti-knight rule
rule-anti-knight = Cells that are a knight's move apart never hold the same digit.
rule-idea-anti-knight = Cells that are a knight's move apart hold different digits.
lesson-rule-anti-knight = A digit is also kept out of up to eight cells a knight's move away, so check those whenever you look for its places. Where a box has two or three places for a digit, look for a cell that sees them all, by a line or by a move.
rule-name-anti-king = Anti-king
rule-noun-anti-king = the anti-king rule
rule-anti-king = Cells that touch at a corner never hold the same digit.
rule-idea-anti-king = Cells that touch at a corner hold different digits.
lesson-rule-anti-king = The anti-king rule matters only across the borders of boxes. Where a digit must go in one of a few cells along a border, the cells on the other side that touch them all cannot hold it.

rule-name-clone = Clone
rule-noun-clone = the clone
rule-clone = Two areas that are shaded alike hold the same digits in the same places.
rule-idea-clone = The two areas of { $clue } hold the same digits in the same places.
lesson-rule-clone = Treat a cell of a clone and its twin as one cell that lies in two places. It loses whatever either place sees, and a digit that cannot go in one area cannot go in the other.
needs-two-halves = two halves of the same length

rule-name-entropic = Entropic line
rule-noun-entropic = the entropic line
rule-entropic = Any three cells in a row along a peach entropic line hold one digit from the lowest third, one from the middle third and one from the highest third.
rule-idea-entropic = Any three cells in a row on { $clue } hold a low, a middle and a high digit, so those come round in one order.
lesson-rule-entropic = On a 9x9, think of 1 to 3 as low, 4 to 6 as middle and 7 to 9 as high. Every third cell of an entropic line is of the same sort. So sort the cells into three groups first, and only then ask which digit each holds.
fault-entropic-size = needs a board whose digits fall into three equal thirds

rule-name-greater-than = Greater than
rule-noun-greater-than = the sign
rule-greater-than = A sign between two cells points at the lower of their digits.
rule-idea-greater-than = The point of { $clue } is at the lower digit.
lesson-rule-greater-than = Follow the signs from cell to cell, as you would a thermometer. The lowest digit of a house is never on the open side of a sign, and the highest is never at a point, so look for the places of those two first.

rule-name-difference = White dot
rule-noun-difference = the white dot
rule-difference = The digits on either side of a white dot differ by { $value }.
rule-idea-difference = The digits beside { $clue } differ by { $value }.
lesson-rule-difference = A digit beside a white dot leaves its neighbour two choices at most. With the usual difference of 1, one side is odd and the other even. A row of dots in one house makes a run, which rises or falls all the way.
rule-name-ratio = Black dot
rule-noun-ratio = the black dot
rule-ratio = Of the digits on either side of a black dot, one is { $value } times the other.
rule-idea-ratio = Of the digits beside { $clue }, one is { $value } times the other.
lesson-rule-ratio = On a 9x9, a black dot allows only 1 and 2, 2 and 4, 3 and 6, or 4 and 8. So 5, 7 and 9 are never beside one. Two dots in a row in one house make 1, 2, 4 or 2, 4, 8.
rule-name-non-consecutive = Non-consecutive
rule-noun-non-consecutive = the non-consecutive rule
rule-non-consecutive = Cells that share a side never hold consecutive digits.
rule-idea-non-consecutive = Cells that share a side never hold consecutive digits.
lesson-rule-non-consecutive = A digit keeps the one above it and the one below it out of the four cells beside it. Candidates do so too: a cell that is 4 or 5 keeps both from its neighbours. And if a box has its 5 in one of two neighbours, neither is 4 or 6.
rule-name-negative-difference = All white dots given
rule-noun-negative-difference = the rule that all white dots are given
rule-negative-difference = Where cells share a side with no dot, their digits do not differ by { $value }.
rule-idea-negative-difference = Neighbours with no dot between them do not differ by { $value }.
lesson-rule-negative-difference = Where all white dots are given, a border with no dot is a clue too. Whenever you place a digit, take the digits that a white dot would allow out of each neighbour that has none.
rule-name-negative-ratio = All black dots given
rule-noun-negative-ratio = the rule that all black dots are given
rule-negative-ratio = Where cells share a side with no dot, neither digit is { $value } times the other.
rule-idea-negative-ratio = Of two neighbours with no dot between them, neither is { $value } times the other.
lesson-rule-negative-ratio = Where all black dots are given, a border with no dot is a clue too. Whenever you place a digit, take its half and its double out of each neighbour that has no dot.
variant-kropki = Kropki

rule-name-little-killer = Little killer
rule-noun-little-killer = the little killer
rule-little-killer = A number with a slanted arrow is the sum of the diagonal that the arrow points along. Digits may repeat there.
rule-idea-little-killer = The digits along { $clue } add up to { $value }.
lesson-rule-little-killer = Start with the short diagonals, and with sums that are very high or very low. Digits may repeat along a little killer, but not within one box. So work out the least and the most that its cells in each box can make.

rule-name-maximum = Maximum
rule-noun-maximum = the rule for maximum cells
rule-maximum = A shaded cell with signs that point outward is higher than each cell that they point at.
rule-idea-maximum = A maximum cell is higher than each cell that its signs point at.
lesson-rule-maximum = No cell beside a maximum holds the highest digit. The maximum must top all those neighbours, so if several of them see each other it cannot be low.
rule-name-minimum = Minimum
rule-noun-minimum = the rule for minimum cells
rule-minimum = A shaded cell with signs that point inward is lower than each cell that they point from.
rule-idea-minimum = A minimum cell is lower than each cell that its signs point from.
lesson-rule-minimum = No cell beside a minimum holds the lowest digit. The minimum must be under all those neighbours, so if several of them see each other it cannot be high.
variant-min-max = Min-max

rule-name-modular = Modular line
rule-noun-modular = the modular line
rule-modular = Any { $value } cells in a row along a teal or red modular line hold digits that leave different remainders when divided by { $value }.
rule-idea-modular = Any { $value } cells in a row on { $clue } leave different remainders when divided by { $value }, so the remainders come round in one order.
lesson-rule-modular = On a 9x9, a modular line sorts the digits into 147, 258 and 369, and every third cell is of the same sort. One digit on it tells you the sort of a third of the line. On a parity line there are two sorts, odd and even.

rule-name-odd = Odd
rule-noun-odd = the rule for odd cells
rule-odd = A cell with a grey circle holds an odd digit.
rule-idea-odd = A cell with a grey circle is odd.
lesson-rule-odd = Count the grey circles of a house. Once it has as many as there are odd digits left, all its other empty cells are even.
rule-name-even = Even
rule-noun-even = the rule for even cells
rule-even = A cell with a grey square holds an even digit.
rule-idea-even = A cell with a grey square is even.
lesson-rule-even = Count the grey squares of a house. A 9x9 has only four even digits, so four squares in a house leave all its other cells odd.
variant-odd-even = Odd-even

rule-name-palindrome = Palindrome
rule-noun-palindrome = the palindrome
rule-palindrome = The digits along a grey line with no bulb read the same from either end.
rule-idea-palindrome = The digits on { $clue } read the same from either end.
lesson-rule-palindrome = Pair the first cell of a palindrome with the last, the second with the last but one, and so on. The two of a pair hold the same digit, so each loses whatever the other sees.

rule-name-quadruple = Quadruple
rule-noun-quadruple = the quadruple
rule-quadruple = The digits in a circle on a corner all appear in the four cells around it.
rule-idea-quadruple = The four cells around { $clue } hold every digit that it lists.
lesson-rule-quadruple = Each digit of a quadruple has four places at most. If one row or column of the four already has it, it goes in the other, and so leaves the rest of that line. With four digits listed, the cells hold nothing else.
fault-quadruple-digits = must list from 1 to 4 digits
fault-quadruple-repeats = lists a digit three times, but its cells lie in two rows

rule-name-region-sum = Region sum line
rule-noun-region-sum = the region sum line
rule-region-sum = The borders of the boxes cut a blue region sum line into pieces, which all have the same sum.
rule-idea-region-sum = Each piece of { $clue } that lies in one box has the same sum.
lesson-rule-region-sum = Compare the longest piece of a region sum line with the shortest. Three cells in a box make at least 6, so a piece of one cell is then 6 or more, and the three are low. Once you know the sum, each piece is a small cage.

rule-name-renban = Renban
rule-noun-renban = the renban
rule-renban = A pink renban line holds a run of consecutive digits, in any order, with no repeats.
rule-idea-renban = The digits on { $clue } make an unbroken run, in some order.
lesson-rule-renban = List the runs that a renban could hold, and look for the digits that are in all of them. Five cells on a 9x9 always hold a 5, so a cell that sees the whole line is not 5. A digit on the line keeps the others near it.

rule-name-sandwich = Sandwich
rule-noun-sandwich = the sandwich
rule-sandwich = A plain number outside the board is the sum of the digits between the 1 and the { $size } in its row or column.
rule-idea-sandwich = The digits between the two crusts of { $clue }, the 1 and the { $size }, add up to { $value }.
lesson-rule-sandwich = Find the crusts of a sandwich before its filling. A sum tells you how many cells can lie between them: 0 puts them side by side, and a high sum pushes them toward the ends. Mark the cells that cannot be a crust.

rule-name-skyscraper = Skyscraper
rule-noun-skyscraper = the skyscraper clue
rule-skyscraper = A number in a square outside the board counts the digits that are seen from that side, where a higher digit hides every lower one behind it.
rule-idea-skyscraper = From the side of { $clue }, exactly { $value } of the digits are higher than all before them.
lesson-rule-skyscraper = A skyscraper clue of 1 puts the highest digit first. A larger clue keeps the high digits back, as a thermometer does: to see four, the highest cannot be in the first three cells.

rule-name-table = Special rule
rule-noun-table = the special rule
rule-table = Cells with small linked squares follow a special rule, which allows only certain digits in them together.
rule-idea-table = A special rule allows only certain digits together in these cells.
lesson-rule-table = A special rule lists the ways in which its cells can be filled. Strike out each way that has a digit which its cell has lost. A candidate that is in none of the ways that are left can go.
fault-table-rows = needs one row of digits or more, with a digit for each cell

rule-name-thermometer = Thermometer
rule-noun-thermometer = the thermometer
rule-thermometer = Digits rise along a grey thermometer, from its bulb to its tip.
rule-idea-thermometer = Digits rise along { $clue }, so each place on it has a range.
lesson-rule-thermometer = Each cell of a thermometer must leave room for those before it and after it. With five cells on a 9x9, the bulb is 1 to 5, the next cell 2 to 6, and so on. A digit on it narrows the ranges on both sides, so start with the longest.

rule-name-whisper = Whisper
rule-noun-whisper = the whisper
rule-whisper = Neighbours along a green or orange whisper line differ by at least { $value }.
rule-idea-whisper = Neighbours on { $clue } differ by at least { $value }, so a low digit needs high neighbours, and a high digit low ones.
lesson-rule-whisper = On a 9x9 with a difference of 5, no cell of the line is 5, and low and high digits take turns. So one digit on it tells you which of its cells are high. A 4 can only be next to 9, and a 6 next to 1, so neither fits between two cells that see each other.

rule-name-x-sum = X-sum
rule-noun-x-sum = the X-sum
rule-x-sum = A number in a circle outside the board is the sum of the first X digits from that side, where X is the first of them.
rule-idea-x-sum = The first digit of { $clue } says how many of its cells add up to { $value }.
lesson-rule-x-sum = Ask what the first digit of an X-sum can be. It counts toward the sum, and the digits after it must all differ, so most choices make too much or too little. Once you know it, those cells are a cage.

rule-name-xv = X or V
rule-noun-xv = the X or V
rule-xv = The digits on either side of an X add up to 10, and those on either side of a V to 5.
rule-idea-xv = The digits beside { $clue } add up to { $value }.
lesson-rule-xv = A V is 1 and 4, or 2 and 3. An X has one digit below 5 and one above, and never a 5. So count the low digits of a house: two Vs use up all four.
rule-name-negative-xv = All X and V given
rule-noun-negative-xv = the rule that every X and V is given
rule-negative-xv = Where cells share a side with no X or V, their digits add up to neither 10 nor 5.
rule-idea-negative-xv = Neighbours with no X or V between them add up to neither 10 nor 5.
lesson-rule-negative-xv = Where every X and V is given, a border with neither is a clue too. A 3, for example, keeps 2 and 7 out of each such neighbour.
fault-xv-value = must have the value 10, for an X, or 5, for a V

rule-name-zipper = Zipper
rule-noun-zipper = the zipper
rule-zipper = Every two digits that are equally far from the middle of a lavender zipper have the same sum. A digit in the very middle is that sum.
rule-idea-zipper = Each two digits that are equally far from the middle of { $clue } have the same sum, which is the digit in the very middle if there is one.
lesson-rule-zipper = The middle digit of a zipper is higher than all the others on it, so the highest digit can only be there. Many pairs that see each other need a high sum, since each pair makes it in another way.

## From src/logic

full-house = { $cell } is the last empty cell of { $house }, so it takes the digit that is missing: { $digit }.
hidden-single = In { $house }, { $digit } has only one place left, so { $cell } is { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }That digit has already been ruled out of { $crossed_out }.
    .if_barred = { " " }It is kept out of { $barred } by { $clues }.
    .if_blockers = { " " }Every other empty cell there is blocked by the { $blockers }.
hidden-single-by-sum = In { $cages }, { $digit } would not fit the sum. That leaves it one place in { $house }, so { $cell } is { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }That digit has already been ruled out of { $crossed_out }.
    .if_barred = { " " }It is kept out of { $barred } by { $clues }.
    .if_blockers = { " " }Every other empty cell there is blocked by the { $blockers }.
naked-single = Every digit but { $digit } is ruled out of { $cell }, so it is { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }It has already lost { $crossed_out }.
    .if_barred = { " " }It cannot be { $barred }, by { $clues }.
    .if_blockers = { " " }The other digits are taken: { $blockers }.
naked-single-by-sum = The sum of { $cage } rules out { $digits }. That leaves { $cell } with only { $digit }, so it is { $digit }.{ $if_crossed_out }{ $if_barred }{ $if_blockers }
    .if_crossed_out = { " " }It has already lost { $crossed_out }.
    .if_barred = { " " }It cannot be { $barred }, by { $clues }.
    .if_blockers = { " " }The other digits are taken: { $blockers }.
trial-and-error = Any reasoning from here is too long to follow, so this is trial and error. Every other digit in { $cell } leads to a dead end, so it is { $digit }.
common-peer = In { $house }, { $digit } can go only in { $cells }. A cell that sees them all cannot be { $digit }: remove { $eliminations }.
intersection = In { $base }, every place for { $digit } lies in { $cover }. So the rest of { $cover } cannot be { $digit }: remove { $eliminations }.
naked-subset = Between them, { $cells } can hold only { $digits }, so they use those digits up. No other cell of { $house } can have them: remove { $eliminations }.
hidden-subset = In { $house }, the digits { $digits } can go only in { $cells }, so they fill those cells. No other digit can go there: remove { $eliminations }.
fish = In { $bases }, every place for { $digit } lies in { $covers }. Each of { $bases } needs its own { $digit }, so together they take the { $digit } of each of { $covers }. No other cell there can be { $digit }: remove { $eliminations }.
finned-fish = In { $bases }, every place for { $digit } lies in { $covers }, except for a fin in { $box }: { $fins }. Either the fin holds { $digit }, or { $bases } take the { $digit } of each of { $covers }. Both ways, no other cell there that sees the whole fin can be { $digit }: remove { $eliminations }.
franken-fish = In { $bases }, every place for { $digit } lies in { $covers }. Each of { $bases } needs its own { $digit }, so together they take the { $digit } of each of { $covers }. No other cell there can be { $digit }.{ $if_overlaps } So remove { $eliminations }.
    .if_overlaps = { " " }Nor can { $overlaps }, where one { $digit } would count for two of those houses, and leave too few.
finned-franken-fish = Either { $digit } goes in { $fins }, the fin, or it does not. If not, { $bases } each need their own { $digit }, and have places only in { $covers }. So they take the { $digit } of each of those.{ $if_overlaps } Both ways, no other cell there that sees the whole fin can be { $digit }: remove { $eliminations }.
    .if_overlaps = { " " }It cannot then go in { $overlaps }, where it would count for two of them, and leave too few.
overlay-removes = List every way to finish the digit { $digit }, so that each row, column and other house has it once.{ $if_taken } Some places are in none of those ways: remove { $eliminations }.
    .if_taken = { " " }Keep clear of { $taken }, which the same test has shown to be certain.
overlay-places = List every way to finish the digit { $digit }, so that each row, column and other house has it once.{ $if_taken } One place is in all of those ways: place { $placements }.
    .if_taken = { " " }Keep clear of { $taken }, which the same test has shown to be certain.
skyscraper = In each of { $houses }, { $digit } has only two places. Two of the four, { $near }, share { $bridge }, so they cannot both be { $digit }. So at least one of the other two, { $far }, is { $digit }. A cell that sees both cannot be { $digit }: remove { $eliminations }.
two-string-kite = In each of { $houses }, { $digit } has only two places. Two of the four, { $near }, share { $bridge }, so they cannot both be { $digit }. So at least one of the other two, { $far }, is { $digit }. A cell that sees both cannot be { $digit }: remove { $eliminations }.
turbot-fish = In each of { $houses }, { $digit } has only two places. Two of the four, { $near }, share { $bridge }, so they cannot both be { $digit }. So at least one of the other two, { $far }, is { $digit }. A cell that sees both cannot be { $digit }: remove { $eliminations }.
empty-rectangle = The { $digit } of { $line } is in { $far } or { $near }. If it is in { $near }, the rest of { $bridge } cannot be { $digit }, so { $box } must have its { $digit } in { $arm }. So either { $far } is { $digit }, or { $box } takes the { $digit } of { $arm }. Both ways, remove { $eliminations }.
xy-wing = { $pivot } must be { $first_digit } or { $second_digit }. If it is { $first_digit }, that leaves { $first_tip } with only { $digit }. If it is { $second_digit }, that leaves { $second_tip } with only { $digit }. So a cell that sees both { $first_tip } and { $second_tip } cannot be { $digit }: remove { $eliminations }.
xyz-wing = { $pivot } must be { $first_digit }, { $second_digit } or { $digit }. If it is { $first_digit }, that leaves { $first_tip } with only { $digit }. If it is { $second_digit }, that leaves { $second_tip } with only { $digit }. So one of these three cells is { $digit }, and a cell that sees them all cannot be: remove { $eliminations }.
wxyz-wing = The four cells { $cells } can hold only { $digits }. None of { $others } can come twice, because its places there all see each other, so those fill three cells at most. So one of { $places } is { $digit }, and a cell that sees them all cannot be { $digit }: remove { $eliminations }.
w-wing = { $tips } can each hold only { $digits }. If both were { $link }, they would block every place for { $link } in { $house }. So one of them is { $digit }, and a cell that sees both cannot be { $digit }: remove { $eliminations }.
color-wrap = Where a house has two places for { $digit }, exactly one is right, so give them opposite colors. Then { $digit } fills either all of { $first }, or all of { $second }. But { $clash } have the same color and see each other, so that color is wrong: remove { $eliminations }.
color-trap = Where a house has two places for { $digit }, exactly one is right, so give them opposite colors. Then { $digit } fills either all of { $first }, or all of { $second }. A cell that sees both colors cannot be { $digit }: remove { $eliminations }.
remote-pair = Follow the cells that can hold only { $digits }. Any two of them that see each other must differ, so one digit goes in { $first }, and the other in { $second }. A cell that sees one cell of each group sees both digits: remove { $eliminations }.
medusa-colors = Where a cell has two candidates, or a house has two places for a digit, exactly one is right. Give such partners opposite colors, and go on from each. One color is then all right, and the other all wrong. The first color has { $first }. The second has { $second }.
medusa-victim = { $cell } cannot be { $digit }: that would clash with the first color's { $first }, and with the second color's { $second }.
medusa-trap = So whichever color is right, remove { $eliminations }.
medusa-clash = The second color has { $clash }, which cannot both be right. So it is all wrong: remove { $eliminations }.
medusa-empty-cell = The second color would rule out every candidate of { $cell }. So it is all wrong: remove { $eliminations }.
unique-loop-one-cell = If { $cells } held only { $digits }, you could swap the two digits, and the puzzle would have two solutions. Only { $roof } has any other candidate, so it must take one: remove { $eliminations }.
bug-one-cell = If you crossed out { $extras }, every empty cell would have two candidates, and in every house each missing digit would have two places. Such a board never has exactly one solution. So { $roof } must hold a digit that you would have crossed out: remove { $eliminations }.
unique-loop-one-digit = If { $cells } held only { $digits }, you could swap the two digits, and the puzzle would have two solutions. Their only other candidate is { $extra_digits }, so one of { $roof } must take it. A cell that sees all of those cannot be { $extra_digits }: remove { $eliminations }.
bug-one-digit = If you crossed out { $extras }, every empty cell would have two candidates, and in every house each missing digit would have two places. Such a board never has exactly one solution. So one of { $roof } is { $extra_digits }, and a cell that sees them all cannot be { $extra_digits }: remove { $eliminations }.
unique-loop-subset = If { $cells } held only { $digits }, you could swap the two digits, and the puzzle would have two solutions. So one of { $roof } holds an extra digit ({ $extra_digits }). Together with { $subset_cells }, that cell uses up { $subset_digits } in { $house }: remove { $eliminations }.
bug-subset = If you crossed out { $extras }, every empty cell would have two candidates, and in every house each missing digit would have two places. Such a board never has exactly one solution. So one of { $roof } holds an extra digit ({ $extra_digits }). Together with { $subset_cells }, that cell uses up { $subset_digits } in { $house }: remove { $eliminations }.
unique-loop-locked-digit = If { $cells } held only { $digits }, you could swap the two digits, and the puzzle would have two solutions. One of { $roof } must be { $digit }, since { $house } has no other place for it. So the other must hold an extra digit, to prevent that: remove { $eliminations }.
bug-locked-digit = If you crossed out { $extras }, every empty cell would have two candidates, and in every house each missing digit would have two places. Such a board never has exactly one solution. One of { $roof } must be { $digit }, since { $house } has no other place for it. So the other must hold an extra digit, to prevent that: remove { $eliminations }.
unique-rectangle-diagonal = In { $houses }, { $digit } can go only in the rectangle { $cells }. If one of { $roof } were { $digit }, the other would be too, and the four corners would hold only { $digits }. You could then swap those, and the puzzle would have two solutions: remove { $eliminations }.
hidden-rectangle = Look at the rectangle { $cells }. Its corner { $opposite } can hold only { $digits }. In { $houses }, { $digit } can go only in the rectangle. So if the far corner, { $corner }, were { $other_digit }, the two corners next to it would be { $digit }, and { $opposite } would be { $other_digit }. You could then swap the two digits, and the puzzle would have two solutions: remove { $eliminations }.
avoidable-rectangle-one-cell = You have put { $digits } in { $cells }, which are three corners of a rectangle. None is a given. If the fourth, { $cell }, were { $digit }, you could swap the two digits in all four corners, and the puzzle would have two solutions: remove { $eliminations }.
avoidable-rectangle-one-digit = You have put { $digits } in { $cells }, which are two corners of a rectangle. Neither is a given. If the other corners, { $roof }, held the same two digits, you could swap them in all four corners, and the puzzle would have two solutions. So one of { $roof } is { $extra_digits }, and a cell that sees both cannot be { $extra_digits }: remove { $eliminations }.
suppose-true = Suppose that { $digit } goes in { $cells }.
suppose-false = Suppose that { $digit } does not go in { $cells }.
first-case-of-cell = { $cell } must be { $digits }, so try each. First suppose that it is { $digit }.
first-case-of-house = The { $digit } of { $house } must go in { $cells }, so try each. First suppose that it goes in { $cell }.
suppose-true-instead = Now start again, and suppose that { $digit } goes in { $cells }.
suppose-false-instead = Now start again, and suppose that { $digit } does not go in { $cells }.
link-in-cell = { $if_earlier }{ $if_through }{ $if_lost }That leaves { $cell } with only { $digit }.
    .if_earlier = You have already ruled out { $earlier }.{ " " }
    .if_through = Use { $through }.{ " " }
    .if_lost = Then { $cell } cannot be { $lost }, because of the { $causes }.{ " " }
link-in-house = { $if_earlier }{ $if_through }{ $if_lost }That leaves only { $cells } for the { $digit } of { $house }.
    .if_earlier = You have already ruled out { $earlier }.{ " " }
    .if_through = Use { $through }.{ " " }
    .if_lost = Then { $digit } cannot go in { $lost }, because of the { $causes }.{ " " }
link-in-set = { $if_through }{ $if_lost }That leaves only { $digits } to fill { $cells }, so { $digit } goes in { $places }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Then { $lost } is ruled out of { $cells }, because of the { $causes }.{ " " }
link-from-set = { $if_through }{ $if_lost }That leaves only { $digits } to fill { $cells }. They use those up, which leaves { $cell } with only { $digit }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Then { $lost } is ruled out of { $cells }, because of the { $causes }.{ " " }
link-to-set = { $if_through }{ $if_lost }So { $cell } is { $digits }, and takes that digit away from { $cells }. Those then need all their other digits, so { $digit } goes in { $places }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Then { $cell } cannot be { $lost }, because of the { $causes }.{ " " }
link-by-pattern = By now you have ruled out { $lost }. That brings out a simpler pattern{ $if_houses }{ $if_pattern }, by which { $cell } cannot be { $digit }.
    .if_houses = { " " }in { $houses }
    .if_pattern = { " " }({ $pattern })
link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. That leaves { $cell } with only { $digits }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Then rule out { $lost }, because of the { $causes }.{ " " }
    .if_cage = The sum of { $cage } needs { $equation }
    .if_houses = The rule of 45 on { $houses } gives { $equation }
    .if_placed = , and you have { $placed }
weak-link-by-sum = { $if_through }{ $if_lost }{ $if_cage }{ $if_houses }{ $if_placed }. With the candidates that are left, { $cell } cannot be { $digits }.
    .if_through = Use { $through }.{ " " }
    .if_lost = Then rule out { $lost }, because of the { $causes }.{ " " }
    .if_cage = The sum of { $cage } needs { $equation }
    .if_houses = The rule of 45 on { $houses } gives { $equation }
    .if_placed = , and you have { $placed }
weak-link = { $if_through }Then { $digit } cannot go in { $cells }, because of the { $causes }.
    .if_through = Use { $through }.{ " " }
loop-closes = That is just what you supposed, so the chain is a continuous loop. Either it all happens like that, or the opposite happens at every link.
loop-either-end = The first way gives you { $first }, and the opposite way gives you { $second }. Both ways take { $eliminations }.
loop-keeps-digit = Each way leaves { $cells } without one of { $digits }, so they need all their other digits, and { $digit } goes in { $places }. Both ways take { $eliminations }.
alternating-chain = { $if_chain }So either you have { $first } after all, or you have { $last }.{ $if_digit } Both ways, remove { $eliminations }.
    .if_chain = Follow the chain { $chain }.{ " " }
    .if_digit = { " " }A cell that sees both of those ends cannot be { $digit }.
alternating-loop = { $if_chain }That contradicts what you supposed, so the solution does have { $first }: remove { $eliminations }.
    .if_chain = Follow the chain { $chain }.{ " " }
continuous-loop = { $if_chain }So the continuous loop lets you remove { $eliminations }.
    .if_chain = Follow the chain { $chain }.{ " " }
death-blossom = { $if_own_digit }So whatever { $cell } is, one of { $cells } is { $digit }. A cell that sees them all cannot be { $digit }: remove { $eliminations }.
    .if_own_digit = In the last case, { $cell } is { $own_digit } itself.{ " " }
sue-de-coq = Where { $line } crosses { $box }, { $core } can hold only { $core_digits }. Add { $line_wing } from { $line }, with only { $line_wing_digits }. Add { $box_wing } from { $box }, with only { $box_wing_digits }. That is only just enough to fill all these cells, so they use up { $line_digits } in { $line }, and { $box_digits } in { $box }: remove { $eliminations }.
als-xz = One set of cells, { $first }, can hold only { $first_digits }. Another, { $second }, can hold only { $second_digits }. Each has just one digit to spare: if it loses one, it needs all the rest. They cannot both hold { $links }, because every { $links } in one sees every { $links } in the other. So one set loses { $links }{ $if_places }{ $if_held }: remove { $eliminations }.
    .if_places = , and one of { $places } is { $digit }. A cell that sees them all cannot be { $digit }
    .if_held = , and you will have { $held }. A cell that sees all those places for a digit cannot be that digit
als-xz-doubly-linked = One set of cells, { $first }, can hold only { $first_digits }. Another, { $second }, can hold only { $second_digits }. Each has just one digit to spare: if it loses one, it needs all the rest. Neither of { $links } can go in both sets, because its places in one see those in the other. So each set gets one of those two, and loses the other.{ $if_held }{ $if_first_held }{ $if_second_held } A cell that sees all those places for a digit cannot be that digit: remove { $eliminations }.
    .if_held = { " " }Between them they will have { $held }.
    .if_first_held = { " " }The first will have { $first_held }.
    .if_second_held = { " " }The second will have { $second_held }.
aligned-exclusion = List every way to fill { $cells }, with no digit twice in cells that see each other. Cross off each way that would leave { $witnesses } with no candidate. Some candidates are in none of the ways that are left: remove { $eliminations }.
forcing-contradiction-removes = { $if_assumption }But that makes { $clash } both right and wrong, so what you supposed is wrong: remove { $eliminations }.
    .if_assumption = Suppose that { $assumption }, and follow what it forces: { $chains }.{ " " }
forcing-contradiction-places = { $if_assumption }But that makes { $clash } both right and wrong, so what you supposed is wrong: place { $placements }.
    .if_assumption = Suppose that { $assumption }, and follow what it forces: { $chains }.{ " " }
forcing-either-way-removes = { $if_chains }So whether or not { $cell } is { $digit }, it ends the same way: remove { $eliminations }.
    .if_chains = Follow both cases: { $chains }.{ " " }
forcing-either-way-places = { $if_chains }So whether or not { $cell } is { $digit }, it ends the same way: place { $placements }.
    .if_chains = Follow both cases: { $chains }.{ " " }
forcing-cell-removes = { $if_chains }So whichever of { $digits } goes in { $cell }, it ends the same way: remove { $eliminations }.
    .if_chains = Follow each case: { $chains }.{ " " }
forcing-cell-places = { $if_chains }So whichever of { $digits } goes in { $cell }, it ends the same way: place { $placements }.
    .if_chains = Follow each case: { $chains }.{ " " }
forcing-house-removes = { $if_chains }So whichever of { $cells } holds the { $digit } of { $house }, it ends the same way: remove { $eliminations }.
    .if_chains = Follow each case: { $chains }.{ " " }
forcing-house-places = { $if_chains }So whichever of { $cells } holds the { $digit } of { $house }, it ends the same way: place { $placements }.
    .if_chains = Follow each case: { $chains }.{ " " }
clue-single = { $idea }{ $if_given } That leaves only { $digit } for { $cell }.
    .if_given = { " " }Here { $given }.
clue-narrows = { $idea }{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } So { $kept }: remove { $eliminations }.
    .if_given = { " " }Here { $given }.
    .if_pairs = { " " }The only pairs that fit are { $pairs }.
    .if_cells = { " " }Taking { $cells } in that order, only { $ways } will fit.
    .if_least = { " " }{ $others } come to at least { $least }.
    .if_most = { " " }{ $others } come to at most { $most }.
clue-arrangement = { $idea }{ $if_given } Try the ways to fill { $cells }, where cells that see each other must differ.{ $if_ways } So { $kept }: remove { $eliminations }.
    .if_given = { " " }Here { $given }.
    .if_ways = { " " }In that order, only { $ways } will fit.
clue-locked-digit = { $idea }{ $if_given } Every way to fill those cells puts { $digit } in { $cells }. A cell that sees all those places cannot be { $digit }: remove { $eliminations }.
    .if_given = { " " }Here { $given }.
clue-empties-house = { $if_idea }Suppose that { $cell } is { $digit }.{ $if_forced } That would take every place for { $other_digit } from { $house }: remove { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Then { $forced }.
clue-empties-cell = { $if_idea }Suppose that { $cell } is { $digit }.{ $if_forced } That would take every candidate from { $other }: remove { $eliminations }.
    .if_idea = { $idea }{ " " }
    .if_forced = { " " }Then { $forced }.
clue-rule-of-45 = The digits of { $houses } add up to { $total }. Set that against the sums of { $clues }{ $if_cages }, and you get { $equation }.{ $if_given }{ $if_pairs }{ $if_cells }{ $if_least }{ $if_most } So { $kept }: remove { $eliminations }.
    .if_cages = , and of { $cages }
    .if_given = { " " }Here { $given }.
    .if_pairs = { " " }The only pairs that fit are { $pairs }.
    .if_cells = { " " }Taking { $cells } in that order, only { $ways } will fit.
    .if_least = { " " }{ $others } come to at least { $least }.
    .if_most = { " " }{ $others } come to at most { $most }.
link-by-clue = { $if_through }{ $if_lost }{ $if_idea }{ $if_houses }{ $if_cages }{ $if_equation }{ $if_placed }{ $if_digit }{ $if_digits }
    .if_through = Use { $through }.{ " " }
    .if_lost = Then rule out { $lost }, because of the { $causes }.{ " " }
    .if_idea = { $idea }
    .if_houses = The digits of { $houses } add up to { $total }. Set that against the sums of { $clues }
    .if_cages = , and of { $cages }
    .if_equation = , and you get { $equation }.
    .if_placed = { " " }You have { $placed }.
    .if_digit = { " " }That leaves { $cell } with only { $digit }.
    .if_digits = { " " }With the candidates that are left, { $cell } cannot be { $digits }.
cage-single = { $cell } is the last empty cell of { $cage }, which still needs { $sum }, so it is { $digit }.
cage-of-one = { $cell } is a cage by itself, so its digit is its sum: { $digit }.
cage-one-combination = The { $count } empty cells of { $cage } must add up to { $sum }. Only { $digits } do that: remove { $eliminations }.
cage-one-combination-left = The { $count } empty cells of { $cage } must add up to { $sum }. Of the candidates that they have left, only { $digits } do that: remove { $eliminations }.
cage-combinations = The { $count } empty cells of { $cage } must add up to { $sum }. With their candidates, they can only be { $combinations }, in some order. No other digit fits: remove { $eliminations }.
cage-locked-digit = To make its sum, the empty cells of { $cage } must be { $combinations }. So one of { $cells } is { $digit }. A cell that sees all of those cannot be { $digit }: remove { $eliminations }.
cage-hidden-single = To make its sum, the empty cells of { $cage } must be { $combinations }. So one of them is { $digit }, and its only place there is { $cell }.
cage-ways = The empty cells of { $cage } are { $cells }, and must add up to { $sum }. Taking the cells in that order, their candidates allow only { $ways }. So remove { $eliminations }.
cage-arrangement = The { $count } empty cells of { $cage } must add up to { $sum }. If { $cell } were { $digits }, the candidates of { $others } could not make up the rest{ $if_least }{ $if_most }: remove { $eliminations }.
    .if_least = , as they come to at least { $least }
    .if_most = , as they come to at most { $most }
cage-arrangement-several = The { $count } empty cells of { $cage } must add up to { $sum }. If { $cell } were { $digits }, the candidates of { $others } could not make up the rest{ $if_least }{ $if_most }. Try each cell in that way, and remove { $eliminations }.
    .if_least = , as they come to at least { $least }
    .if_most = , as they come to at most { $most }
cage-claiming = In { $house }, every place for { $digit } lies in { $cage }. So that cage has its { $digit } in { $house }, and to make its sum its empty cells must be { $combinations }: remove { $eliminations }.
cage-conflict-cell = To make its sum, the empty cells of { $cage } must be { $combinations }. They all see { $cell }, so they cannot be { $blocked }, which would take every candidate from that cell: remove { $eliminations }.
cage-conflict-cage = To make its sum, the empty cells of { $cage } must be { $combinations }. They all see those of { $other }, which must be { $other_combinations }. So they cannot be { $blocked }, which would leave that cage no way to make its sum: remove { $eliminations }.
rule-of-45-innie = The digits of { $houses } add up to { $total }. The cages that lie inside and the digits already placed make { $known }, which leaves { $sum } for the one other cell. So { $cell } is { $digit }.
rule-of-45-outie = The digits of { $houses } add up to { $total }. With the digits already placed, the cages that cover them make { $known }. The extra { $sum } is in the one cell that sticks out. So { $cell } is { $digit }.
innies-ways = The digits of { $houses } add up to { $total }. The cages that lie inside and the digits already placed make { $known }, which leaves { $sum } for { $innies }. Taking the cells in that order, their candidates allow only { $ways }. So remove { $eliminations }.
innies = The digits of { $houses } add up to { $total }. The cages that lie inside and the digits already placed make { $known }, which leaves { $sum } for { $innies }. If { $cell } were { $digits }, the candidates of the others could not make up the rest{ $if_least }{ $if_most }: remove { $eliminations }.
    .if_least = , as they come to at least { $least }
    .if_most = , as they come to at most { $most }
innies-several = The digits of { $houses } add up to { $total }. The cages that lie inside and the digits already placed make { $known }, which leaves { $sum } for { $innies }. If { $cell } were { $digits }, the candidates of the others could not make up the rest{ $if_least }{ $if_most }. Try each cell in that way, and remove { $eliminations }.
    .if_least = , as they come to at least { $least }
    .if_most = , as they come to at most { $most }
outies-ways = The digits of { $houses } add up to { $total }. With the digits already placed, the cages that cover them make { $known }. The extra { $sum } is in the cells that stick out: { $outies }. Taking the cells in that order, their candidates allow only { $ways }. So remove { $eliminations }.
outies = The digits of { $houses } add up to { $total }. With the digits already placed, the cages that cover them make { $known }. The extra { $sum } is in the cells that stick out: { $outies }. If { $cell } were { $digits }, the candidates of the others could not make up the rest{ $if_least }{ $if_most }: remove { $eliminations }.
    .if_least = , as they come to at least { $least }
    .if_most = , as they come to at most { $most }
outies-several = The digits of { $houses } add up to { $total }. With the digits already placed, the cages that cover them make { $known }. The extra { $sum } is in the cells that stick out: { $outies }. If { $cell } were { $digits }, the candidates of the others could not make up the rest{ $if_least }{ $if_most }. Try each cell in that way, and remove { $eliminations }.
    .if_least = , as they come to at least { $least }
    .if_most = , as they come to at most { $most }
innie-outie-difference-ways = The digits of { $houses } add up to { $total }. With the digits already placed, the marked cages make { $known }, but they leave out { $innies } and stick out at { $outies }. So { $equation }. Their candidates allow only { $ways }. So remove { $eliminations }.
innie-outie-difference = The digits of { $houses } add up to { $total }. With the digits already placed, the marked cages make { $known }, but they leave out { $innies } and stick out at { $outies }. So { $equation }. If { $cell } were { $digits }, no candidates of the others would make that true: remove { $eliminations }.
innie-outie-difference-several = The digits of { $houses } add up to { $total }. With the digits already placed, the marked cages make { $known }, but they leave out { $innies } and stick out at { $outies }. So { $equation }. If { $cell } were { $digits }, no candidates of the others would make that true. Try each cell in that way, and remove { $eliminations }.
law-of-leftovers = The same digits fill { $lines } as fill { $regions }. Leave out the cells that both have, and what is left must match: { $cells } on one side, and { $others } on the other. There is no place for { $digit } in the second part, so there is none in the first: remove { $eliminations }.

lesson-full-house = Every row, column and box must hold each digit exactly once. Such a group of cells is called a house. Look for a house that has only one empty cell. Count up from 1 to find the digit that it lacks, and write that digit in.
lesson-cage-single = The digits in a dashed cage add up to the small number in its corner. Look for a cage that has only one empty cell. Add up the digits that it has, and take that from its sum. If a cage of 15 already holds 2 and 9, its last cell is 4.
lesson-hidden-single = Choose a digit, and a box that does not have it yet. Wherever that digit already stands, it blocks its whole row and column, so picture those lines running through the box. If they leave just one empty cell, the digit goes there. The same works for a row or a column in place of the box.
lesson-naked-single = A cell sees the other cells of its row, its column and its box, and cannot repeat a digit that it sees. The digits that it could still hold are its candidates. Choose an empty cell that sees many digits, and tick them off. If only one candidate is left, write it in.
lesson-rule-of-45 = A house holds every digit once, so its total is always the same: 45 on a 9x9 board. Look for a house that its cages fill but for one cell, and add up their sums. If they make 38, that cell is 7. It also works when the cages cover the house and one cell sticks out. If they make 48, that cell is 3.
lesson-cage-combination = A cage cannot repeat a digit, so there are only a few ways to make its sum. Two cells that add up to 4 must be 1 and 3, and three cells that add up to 7 must be 1, 2 and 4. List the ways for a cage, and remove every candidate that is in none of them. Start with very low and very high sums, which have the fewest ways.
lesson-cage-arrangement = A digit may suit a cage's sum, and still not fit in one of its cells. Try a candidate in a cell, and ask whether the other cells have the candidates to make up the rest. In a two-cell cage of 10, if one cell cannot be 3, the other cannot be 7. Remove each candidate that the other cells cannot complete.
lesson-cage-locked-digit = Sometimes every way to make a cage's sum uses the same digit. Three cells that add up to 8 are 1, 2 and 5, or 1, 3 and 4, so they always hold a 1. If that digit has only one place in the cage, write it in. If it has several, remove it from any other cell that sees them all.
lesson-wide-rule-of-45 = The rule of 45 also works on several houses at once. On a 9x9 board two rows add up to 90, and three to 135. Look for neighbouring rows, columns or boxes that their cages fit but for one cell, which is either left over inside or sticks out. The difference between the houses' total and the cages' sums is that cell's digit.
lesson-pointing = Choose a digit, and find its places in one box. Suppose that they all lie in the same row. You do not know which of them is right, but the box needs that digit, so the row will get it inside this box. Remove the digit from the rest of the row. The same works for a column.
lesson-claiming = This is pointing the other way round. Choose a digit, and find its places in one row or column. If they all lie in the same box, then the box will get that digit from this line. Remove the digit from the box's other cells.
lesson-cage-claiming = If all the places for a digit in a house lie in one cage, that cage must hold the digit. So drop every way to make its sum that does not use the digit, and remove the candidates that only those ways had. A two-cell cage of 10 that must hold a 4 can only be 4 and 6.
lesson-naked-pair = Look for two cells in one house that have the same two candidates and no others, say 3 and 7. One of them will be 3 and the other 7, though you cannot yet tell which. Either way, both digits are taken. Remove 3 and 7 from every other cell of that house.
lesson-common-peer = Diagonals, cages and oddly shaped houses let cells see each other in unusual ways. Choose a digit, and find its places in one house. Then look for a cell outside that house which sees every one of them. If that cell held the digit, the house would have nowhere to put it. Remove the digit from that cell.
lesson-hidden-pair = Look in one house for two digits that can go only in the same two cells, say 3 and 7. Those cells may have other candidates too, which is what hides the pair. But the house needs both digits, so they will fill both cells. Remove every other candidate from those two cells.
lesson-law-of-leftovers = In a jigsaw, take some rows or columns, and the same number of regions that nearly cover them. Both hold the same digits in all. Leave out the cells that they share, and two small groups are left: one only in the lines, and one only in the regions. These must hold the same digits. If a digit cannot go in one group, remove it from the other.
lesson-innies = Add up the cages that lie wholly inside a house, and take that from the house's total, which is 45 on a 9x9 board. The cells that are left over, the innies, must make up the difference. If two innies add up to 4, they are 1 and 3. Remove each candidate with which the innies could not make their sum. This works on several houses together, too.
lesson-outies = Add up all the cages that it takes to cover a house, and take away the house's total, which is 45 on a 9x9 board. The cells that stick out, the outies, must add up to what is left. Remove each candidate with which they could not. Take care: outies that do not see each other may hold the same digit.
lesson-naked-triple = Look for three cells in one house that have only three different candidates among them. No cell needs all three: one may have 1 and 2, one 2 and 3, and one 1 and 3. Three cells need three digits, so they will use them all up. Remove those digits from every other cell of the house.
lesson-hidden-triple = Look in one house for three digits whose places all lie in the same three cells. Not every digit has to fit in all three. The house needs those three digits, so they will fill the three cells. Remove every other candidate from those cells.
lesson-x-wing = Choose a digit, and look for two rows in which it has only two places, in the same two columns. The four places make a rectangle. The digit must take two opposite corners, and either way each of the two columns gets it from one of these rows. Remove it from the rest of both columns. The same works with rows and columns swapped.
lesson-clue-single = Sometimes the digits that are already on a clue leave one of its cells no choice. Beside an X, a 3 means that the other cell is 7. Once an arrow is full, its circle is the sum. Whenever you place a digit on a clue, look along that clue first.
lesson-clue-limits = Before you fill a cell, a clue already keeps some digits out of it. The bulb of a long thermometer cannot be high, and a whisper has no 5. Each digit that is placed on the clue keeps out more. Count those limits when you look for the places of a digit.
lesson-clue-candidates = What one cell of a clue has lost can cost the others too. If one side of a white dot can only be 1 or 2, the other is 1, 2 or 3. For a sum, work out the least and the most that its cells can make, remembering that cells which see each other must differ.
lesson-clue-arrangement = When a clue has only a few empty cells, try the ways to fill them, keeping different the cells that see each other. A candidate that is in none of those ways can go. Where two clues share a cell, try them together.
lesson-clue-locked-digit = However a clue is filled, it may have to hold some digit. A renban of five cells on a 9x9 always has a 5. Then a cell that sees all the places of that digit on the clue cannot hold it.
lesson-clue-conflict = A digit on a clue rules out more than its own row, column and box do. Suppose that a cell holds some candidate, and mark all that it would rule out. If that is every place for a digit in some house, or every candidate of a cell, then the candidate is wrong.
lesson-clue-rule-of-45 = On a 9x9, each house adds up to 45, and clues with sums can be set against that. Say that two arrows lie wholly in a box, and their circles outside it. Then the other cells of the box and the two circles make 45. Treat that as one more sum, and see which candidates fit it.
lesson-cage-conflict = A way to make a cage's sum may take digits that a neighbour cannot do without. Say that a cage of 5 is either 1 and 4, or 2 and 3, and that another cell in its row can only be 2 or 3. The second way would leave that cell with nothing, so the cage is 1 and 4. The neighbour can also be another cage, which would be left with no way to make its sum.
lesson-innie-outie-difference = Sometimes the cages around a house miss a cell inside it, and also take in a cell outside it. Compare their sums with the house's total, and you know how far apart those two cells are. If the cages make 6 more than the house, the outer cell is 6 more than the inner one. Remove each candidate that has no such partner. With more cells on a side, the same holds for their sum.
lesson-remote-pair = Look for four or more cells that have the same two candidates, such as 3 and 7, where each sees the next. Along that run the two digits must take turns. So call the cells odd and even: one kind holds 3 and the other 7, though you cannot tell which. Remove both digits from every cell that sees an odd one and an even one.
lesson-skyscraper = Choose a digit, and look for two columns in which it has only two places each. One place from each column must be in the same row: those are the floor, and the other two are the roofs. The floor cannot hold the digit twice, so at least one roof holds it. Remove the digit from every cell that sees both roofs. The same works on its side.
lesson-two-string-kite = Choose a digit, and look for a row and a column in which it has only two places each. These are the strings. One end of each string must lie in the same box, in different cells. The box cannot hold the digit twice, so at least one of the two far ends holds it. Remove the digit from every cell that sees both far ends.
lesson-turbot-fish = This is the idea of the skyscraper and the kite, in houses of any kind. Find two houses that each have just two places for a digit, such as a box and a row. If a place in one sees a place in the other, those two cannot both hold the digit. So one of the two other places does. Remove the digit from every cell that sees both of those.
lesson-xy-wing = Find a cell with only two candidates, say 1 and 2. This is the pivot. Now look for two cells that it sees, one with only 1 and 3, and one with only 2 and 3. These are the tips. Whichever digit the pivot takes, one of the tips becomes 3. Remove 3 from every cell that sees both tips.
lesson-unique-rectangle = Look for four empty cells that make a rectangle within two boxes, and share two candidates, say 3 and 7. If all four ended up as 3s and 7s, you could swap those digits and get a second solution. A proper puzzle has only one, so some corner must hold another digit. In the simplest case three corners have only 3 and 7: remove both from the fourth.
lesson-swordfish = This is an X-wing with three lines. Choose a digit, and look for three rows in which all its places lie in the same three columns. A row may have just two of the three. Each row needs the digit in a different column, so between them they supply all three columns. Remove it from the rest of those columns. The same works with rows and columns swapped.
lesson-xyz-wing = This is an XY-wing whose pivot has three candidates, say 1, 2 and 3. It sees one cell with only 1 and 3, and one with only 2 and 3. If the pivot is 1 or 2, one of those cells becomes 3. Otherwise the pivot is 3 itself. Remove 3 from every cell that sees all three.
lesson-bug = Late in a puzzle, nearly every empty cell may be down to two candidates. If they all were, and each candidate came just twice in every house, the puzzle could not have exactly one solution. So one of the extra candidates must be true. In the simplest case just one cell has three candidates: it takes the one that comes three times in its row.
lesson-w-wing = Find two cells that do not see each other, and have only the same two candidates, say 3 and 7. Now look for a house in which every place for 3 sees one of them. If both cells were 3, that house would have nowhere to put its 3. So at least one of them is 7. Remove 7 from every cell that sees both.
lesson-empty-rectangle = Choose a digit, and find a box in which its places all lie along one row and one column, like an L or a cross. Now look for another column with only two places for the digit, one of them in that row. If that one holds the digit, the box must put it in its own column. If not, the other place holds it. Either way, remove the digit from the cell where the box's column meets the other place's row. The same works with rows and columns swapped.
lesson-naked-quad = Look for four cells in one house that have only four different candidates among them. No cell needs to have all four. Four cells need four digits, so they will use them all up. Remove those digits from every other cell of the house.
lesson-hidden-quad = Look in one house for four digits whose places all lie in the same four cells. It helps to start from digits that have few places. The house needs those four digits, so they will fill the four cells. Remove every other candidate from those cells.
lesson-hidden-rectangle = Find a rectangle within two boxes whose corners share two candidates, say 3 and 7, and start from a corner that has only those. Look at the opposite corner. Suppose that in both its row and its column, 3 can go only in the rectangle. Then a 7 there would fill all four corners with 3s and 7s, which could be swapped for a second solution. Remove 7 from that corner.
lesson-avoidable-rectangle = This is a unique rectangle that you have partly filled in. Look for four cells in two rows, two columns and two boxes, none of which is a given. If three of them hold 4, 9 and 4, with the 4s in opposite corners, the last cannot be 9. If it were, you could swap the 4s and 9s, and the puzzle would have two solutions. If two corners are still open, and each has only the digit of the pattern and the same extra one, then one of them takes that extra digit.
lesson-finned-x-wing = Look for an X-wing that is spoiled only by an extra place or two, in the same box as one of its corners. Those places are the fin. Either the fin holds the digit, or the X-wing works as usual. So remove the digit from the cells that the X-wing would clear and that also see the whole fin.
lesson-simple-coloring = Choose a digit, and a house in which it has only two places. Color one blue and the other green. Go on from each through other houses with only two places, always changing color. The digit fills either all the blue cells or all the green ones. If two cells of one color see each other, remove the digit from every cell of that color. Also remove it from any other cell that sees both colors.
lesson-jellyfish = This is an X-wing with four lines. Choose a digit, and look for four rows in which all its places lie in the same four columns. Each row needs the digit in a different column, so between them they supply all four columns. Remove it from the rest of those columns. The same works with rows and columns swapped.
lesson-unique-loop = This is a unique rectangle with six or more corners. Look for a loop of cells that share two candidates, with exactly two of its cells in each house that it enters. If they held only those two digits, you could swap them all the way round and get a second solution. So if just one cell of the loop has other candidates, remove the shared two from it.
lesson-finned-swordfish = Look for a swordfish that is spoiled only by some extra places in one box. Those places are the fin. Either the fin holds the digit, or the swordfish works as usual. So remove the digit from the cells that the swordfish would clear and that also see the whole fin.
lesson-wxyz-wing = Look for four cells that have only four candidates between them, such as 1, 2, 3 and 4, and that do not all see each other. Suppose that all their 1s see each other, and so do their 2s, and their 3s. Then those digits can fill only three of the cells, so at least one cell is 4. Remove 4 from every cell that sees all the 4s of the four cells.
lesson-x-chain = Choose a digit, and suppose that one of its places does not hold it. If that leaves one place in some house, that place must hold it. Then a place that it sees cannot, which may leave one place in another house, and so on. Stop at a place that must hold the digit. Either your first cell or your last has it, so remove it from every cell that sees both.
lesson-xy-chain = This chain runs through cells that have only two candidates. Suppose that the first is not 3, so that it takes its other digit. A cell that it sees then loses that digit and takes its own other one, and so on. If you reach a cell that becomes 3, then either the first cell or the last is 3. Remove 3 from every cell that sees both.
lesson-3d-medusa = This is coloring with several digits at once. Give a candidate one color. Give the other color to its partner in any cell with two candidates, and in any house with two places for its digit, and go on from those. One color is all true, and the other all false. So remove any candidate that both colors rule out. If one color clashes with itself, or leaves a cell with no candidate, remove all of that color.
lesson-finned-jellyfish = Look for a jellyfish that is spoiled only by some extra places in one box. Those places are the fin. Either the fin holds the digit, or the jellyfish works as usual. So remove the digit from the cells that the jellyfish would clear and that also see the whole fin.
lesson-sue-de-coq = Where a row crosses a box, look for two cells with four candidates between them, say 1, 2, 3 and 4. Find another cell in the row with only 1 and 2, and another in the box with only 3 and 4. These four cells cannot repeat a digit, so they use up all four. Remove 1 and 2 from the rest of the row, and 3 and 4 from the rest of the box. It also works with a column, and with more cells and digits.
lesson-als-xz = An almost locked set is some cells of one house with one more candidate than cells, such as two cells with 1, 2 and 3. If it loses one digit, it must hold all the others. Find two such sets that both have 1 and 2, where every 1 of one set sees every 1 of the other. One set must go without the 1, and so holds the 2. Remove 2 from every cell that sees all the 2s of both sets.
lesson-aligned-pair-exclusion = Choose two cells, and list every way to fill them both. Cross off any way that repeats a digit in cells that see each other. Also cross off any way that takes all the candidates of a third cell that sees both. If some candidate is in none of the ways that are left, remove it.
lesson-aic = Suppose that a candidate is false. If that leaves one candidate in its cell, or one place for its digit in a house, that one is true. A true candidate in turn makes false any other in its cell, and the same digit in any cell that it sees. Go on in turns, false and true, and stop at a true one. Either your first candidate or your last is true, so remove every candidate that each of them would rule out. If the last also rules out the first, the chain is a continuous loop, and you may do the same for each true candidate and the false one after it.
lesson-grouped-aic = This is an alternating inference chain in which several candidates may act as one. A group is the places for a digit where two houses cross, such as a box and a row. It is true if any of them is, and then it rules the digit out of every cell that sees them all. So if your chain leaves a house with just one group for a digit, carry on from that group. As before, remove whatever both ends of the chain rule out.
lesson-franken-fish = In an ordinary fish, some rows have all their places for a digit in as many columns, or the other way round. In a franken fish, a box may stand in for any of those lines. Choose some houses that share no place for the digit, and cover all those places with just as many other houses. The first houses use up the digit of every covering one, so remove it from the rest of the covering houses.
lesson-finned-franken-fish = Look for a franken fish that is spoiled by a few places, which are its fins. A fin is a place that the covering houses miss, or that two of the first houses share. Either a fin holds the digit, or the fish works as usual. So remove the digit from the cells that the fish would clear and that also see every fin.
lesson-als-xy-wing = This is an XY-wing with an almost locked set in place of each cell. Suppose that the first set does not hold 3, so that it holds all its other digits. One of those takes a digit from the middle set, which then holds all its others, and one of those takes a digit from the last set. If that puts 3 in the last set, then either the first set or the last holds 3. Remove 3 from every cell that sees all the 3s of both.
lesson-als-chain = An almost locked set works in a chain just as a cell with two candidates does. When the chain takes one digit from it, it must hold all its others, and you may carry on from any of them. Use as many sets as you need, with any other links between them. Either the digit that you first ruled out is true, or the last that you reached is. Remove whatever both would rule out.
lesson-death-blossom = Choose a cell, which is the stem. For each of its candidates, find a petal: an almost locked set that would lose that digit, and so hold all its others. If every petal has 5 among those others, then whatever the stem is, some petal holds 5. Remove 5 from every cell that sees all the 5s of all the petals.
lesson-aligned-triple-exclusion = Choose three cells, and list every way to fill them all. Cross off any way that repeats a digit in cells that see each other. Also cross off any way that takes all the candidates of another cell that sees all three. If some candidate is in none of the ways that are left, remove it.
lesson-nishio = Suppose that a digit goes in a certain cell, and follow only that digit. Cross it out of the cells that see it, and put it wherever a house has one place left. If some house ends up with no place for it, what you supposed was wrong. Remove the digit from the cell where you began.
lesson-pattern-overlay = Choose a digit that has few places left, and list every way to finish it, so that each house has it once. Each such way is a pattern, and the solution has one of them. Remove the digit from any cell that is in no pattern. If a cell is in every pattern, write the digit in.
lesson-forcing-chain = Choose a cell, and try each of its candidates in turn, following what it forces, one step after another. One of them must be true. So if they all lead to the same result, such as that some other cell is not 5, that result is certain. You can also start from all the places for one digit in a house.
lesson-dynamic-forcing-chain = Suppose that a candidate is true, and follow what it forces, but this time keep track of everything that you cross out on the way. Several of those losses together may leave a cell with one candidate, or a digit with one place, and let you go further. If you reach something impossible, what you supposed was wrong. If every case leads to the same result, that result is certain.
lesson-nested-forcing-chain = In the very hardest puzzles, even a dynamic forcing chain comes to a stop. Then, still under your first supposition, you make a second one, and use a whole chain to rule out one more candidate. That lets the first chain go on. Hardly anyone does this without a computer.
lesson-trial-and-error = When nothing else works, choose a cell with few candidates, and remember how the board stands. Try one candidate, and solve on from there. If you reach a dead end, go back and remove that candidate. This always works in the end, but it is slow, and a mistake on the way is hard to find.

# Some candidates, as in "5 and 6 in r1c1".
candidates-in = { $digits } in { $cells }
# Candidates to remove, as in "remove 5 from r1c1 and r1c2".
candidates-from = { $digits } from { $cells }
group-cage-at = the { $sum } cage at { $cell }
group-diagonal-from = the diagonal from { $cell }
# The next three tell one clue from the others. $clue is a rule-noun message.
clue-between = { $clue } between { $first } and { $last }
clue-at = { $clue } at { $first }
clue-from = { $clue } from { $first } to { $last }
cell-is-within = { $cell } is { $least } to { $most }
cell-is-not = { $cell } is not { $digits }
cell-is = { $cell } is { $digits }
group-has = { $group } has { $digits }

level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-extreme = extreme

technique-full-house = Full house
technique-cage-single = Last cell of a cage
technique-clue-single = Digit fixed by a clue
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-rule-of-45 = Rule of 45
technique-cage-combination = Cage combination
technique-clue-limits = Limits of a clue
technique-clue-candidates = Candidates along a clue
technique-cage-arrangement = Cage arrangement
technique-cage-locked-digit = Digit locked in a cage
technique-wide-rule-of-45 = Rule of 45 on several houses
technique-pointing = Pointing
technique-claiming = Claiming
technique-cage-claiming = Digit claimed by a cage
technique-clue-arrangement = Ways to fill a clue
technique-clue-locked-digit = Digit locked in a clue
technique-naked-pair = Naked pair
technique-common-peer = Common peer
technique-hidden-pair = Hidden pair
technique-clue-conflict = Conflict through a clue
technique-law-of-leftovers = Law of leftovers
technique-innies = Innies
technique-outies = Outies
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-x-wing = X-wing
technique-cage-conflict = Conflicting combinations
technique-clue-rule-of-45 = Rule of 45 with clues
technique-innie-outie-difference = Innie-outie difference
technique-remote-pair = Remote pair
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-xy-wing = XY-wing
technique-unique-rectangle = Unique rectangle
technique-swordfish = Swordfish
technique-xyz-wing = XYZ-wing
technique-bug = Bivalue universal grave
technique-w-wing = W-wing
technique-empty-rectangle = Empty rectangle
technique-naked-quad = Naked quad
technique-hidden-quad = Hidden quad
technique-hidden-rectangle = Hidden rectangle
technique-avoidable-rectangle = Avoidable rectangle
technique-finned-x-wing = Finned X-wing
technique-simple-coloring = Simple coloring
technique-jellyfish = Jellyfish
technique-unique-loop = Unique loop
technique-finned-swordfish = Finned swordfish
technique-wxyz-wing = WXYZ-wing
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-3d-medusa = 3D Medusa
technique-finned-jellyfish = Finned jellyfish
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-aligned-pair-exclusion = Aligned pair exclusion
technique-aic = Alternating inference chain
technique-grouped-aic = Grouped chain
technique-franken-fish = Franken fish
technique-finned-franken-fish = Finned franken fish
technique-als-xy-wing = ALS-XY-wing
technique-als-chain = ALS chain
technique-death-blossom = Death blossom
technique-aligned-triple-exclusion = Aligned triple exclusion
technique-nishio = Nishio
technique-pattern-overlay = Pattern overlay
technique-forcing-chain = Forcing chains
technique-dynamic-forcing-chain = Dynamic forcing chains
technique-nested-forcing-chain = Nested forcing chains
technique-trial-and-error = Trial and error

## From src/game

cell-given = Row { $row }, column { $column }: { $digit }, given.
cell-entry = Row { $row }, column { $column }: { $digit }.
cell-revealed = Row { $row }, column { $column }: { $digit }, revealed.
cell-empty = Row { $row }, column { $column }: empty.
cell-invalid = Row { $row }, column { $column }: not a digit.
cell-hidden = Row { $row }, column { $column }: hidden while paused.
cell-wrong = It is wrong.
cell-right = It is right.
cell-unjudged = It is not yet known whether that is right.
cell-repeats = It clashes with { $cell } in { $groups }.
cell-breaks-sum = Its cage cannot add up to { $sum }.
cell-breaks-clue = It breaks a clue: { $rule }.
cell-breaks-clue-with = With { $cell }, it breaks a clue: { $rule }.
cell-center-marks = Centre marks: { $digits }.
cell-corner-marks = Corner marks: { $digits }.
cell-impossible-marks = Impossible marks: { $digits }.
cell-colors = Colours: { $colors }.
cell-houses = In { $houses }.
cell-no-region = It is in no region yet.
cell-cage = Its cage must add up to { $sum }: { $cells }.
clue-board = { $rule }.
clue-board-value = { $rule } ({ $value }).
clue-cells = { $rule }: { $cells }.
clue-value = { $rule } ({ $value }): { $cells }.
clue-outside = { $rule } ({ $value }): from { $first } to { $last }.
clue-digits = { $rule } ({ $digits }): { $cells }.
clue-rows = { $rule }, which can be filled in { $count } ways: { $cells }.
clue-hidden = Hidden while paused.
status-playing = { $filled } of { $cells } cells are filled.
status-digit = { $digit } is selected. Left to place: { $count }.
status-mistakes = Mistakes: { $mistakes }.
status-mistakes-left = Mistakes: { $mistakes } of { $limit }.
status-paused = The game is paused.
status-won = Solved in { $time }.
status-lost = The game is lost.
status-revealed = The solution is shown.
status-editing = Type the givens, then lock them to play.
status-regions = Regions drawn: { $count } of { $size }.
untimed-revealed = This game sets no time, because its solution was shown.
untimed-lost = This game sets no time, because it was lost once.
untimed-hint = This game sets no time, because it had a hint.
untimed-revealed-cell = This game sets no time, because a cell was revealed.
untimed-filled = This game sets no time, because digits were filled in for the player.
untimed-checked = This game sets no time, because its entries were checked for a mistake.
untimed-restarted = This game sets no time, because its clock was restarted.
untimed-paused = This game sets no time, because its board was shown during a pause.
untimed-head-start = This game sets no time, because its puzzle was typed in or had been begun.
untimed-several-solutions = This game sets no time, because its puzzle has more than one solution.
untimed-nearly-full = This game sets no time, because its puzzle has too few empty cells.
untimed-seen = This game sets no time, because its puzzle had been seen before.
rules-boxes = Fill every empty cell with a digit from 1 to { $highest }, so that each row, each column and each outlined box holds every digit exactly once.
rules-jigsaw = Fill every empty cell with a digit from 1 to { $highest }, so that each row, each column and each outlined region holds every digit exactly once.
rules-letters = Letters stand for the digits above 9: A is 10, and so on.
rules-diagonal = Each marked diagonal also holds every digit exactly once.
rules-windoku = Each shaded window also holds every digit exactly once.
rules-extra-houses = Each shaded group of { $size } cells also holds every digit exactly once.
rules-disjoint = Cells at the same place in their boxes also hold every digit exactly once.
rules-killer = The digits in a dashed cage add up to the number in its corner, and none comes twice. A whole row, column or box adds up to { $sum }.
rules-only-at = That holds only for such clues as start at { $cells }.
rules-givens = The digits that are there at the start are the givens. They cannot change.
rules-winning = A digit that breaks a rule clashes. You win when the board is full and nothing clashes.
rules-tip = To get started, pick a digit and a box, and look for the only cell of that box where the digit does not clash.
rules-killer-tip = To get started, look for a cage with a very low or very high sum: few sets of digits make it.
hint-look = Look at { $groups }.
hint-look-for = In { $groups }, look for this: { $techniques }.
hint-look-for-several = Start in { $groups }. The next digit takes { $steps } steps, which use: { $techniques }.
hint-look-for-cell = Start in { $groups }. The way to { $cell } takes { $steps } steps, which use: { $techniques }.
hint-clue = Look at { $clues }.
hint-clue-for = Look at { $clues }, for this: { $techniques }.
hint-clue-for-several = Start with { $clues }. The next digit takes { $steps } steps, which use: { $techniques }.
hint-clue-for-cell = Start with { $clues }. The way to { $cell } takes { $steps } steps, which use: { $techniques }.
mistake-in = There is a mistake in { $groups }.
mistake-in-entry = One of your entries in { $groups } is wrong.
mistake-in-notes = The notes of one cell in { $groups } have lost its true digit.
wrong-entry = { $cell } is not { $digit }. Erase it.
incompatible-entry = No solution has { $digit } in { $cell } together with your earlier entries. Erase it.
invalid-input = { $cell } holds something that is not a digit. Erase it.
lost-note = Nothing rules { $digit } out of { $cell }. Put it back in the notes.
review-deduced = { $digit } in { $cell } was proved by this: { $techniques }.
review-guess = { $digit } in { $cell } was a guess: it was right, but nothing proved it yet.
review-mistake = { $digit } in { $cell } was a mistake.
review-helped = { $digit } in { $cell } came with help.
review-choice = { $digit } in { $cell } was a free choice: another digit was right too.
review-unjudged = It would take too long to tell what proved { $digit } in { $cell }.
refused-given = { $cell } is a given and cannot change
refused-paused = the game is paused
refused-playing = the givens are already locked
refused-won = the game is already won
refused-lost = the game is lost
refused-revealed = the solution has been shown
refused-editing = the givens are still being edited
refused-previewing = the solution is shown; restart to edit the givens again
refused-undo = there is nothing to undo
refused-redo = there is nothing to redo
refused-no-checkpoint = there is no earlier checkpoint
refused-no-mistake = there is no mistake on the board
refused-second-chance = only a game that is lost by mistakes has a second chance
refused-no-hint = no hint is shown for this position: ask for one first
refused-unavailable-step = that step is not for this position: list the steps again
refused-not-over = only a game that is over can be reviewed
refused-solved = the board is solved: all that is left is to validate it
refused-invalid-input = { $cell } holds invalid input: erase it or type a digit
refused-repeat = the givens clash: { $first } and { $second } both hold { $digit } in { $group }
refused-repeat-in-box = the givens clash: { $first } and { $second } both hold { $digit } in { $group }, taking the boxes to be { $height } high and { $width } wide
refused-sum = the givens clash: with its digits, { $cage } at { $cell } cannot add up to { $sum }
refused-clue = the givens clash: the digits at { $cell } break clue { $clue } ({ $rule })
refused-no-solution = the givens have no solution
refused-several-solutions = the givens have more than one solution
refused-size = the puzzle is { $found }x{ $found }, but { $asked }x{ $asked } was asked for
refused-variant = a { $variant } puzzle was asked for, but neither the puzzle nor the layout has its regions, cages or clues
refused-clues = the puzzle has clues that this program has not said that it draws: it must set SUDOKIT_OPTION_DRAWS_CLUES, or draws_clues in its options
refused-empty-list = the list has no { $level } puzzle
refused-grade-not-in-list = the list has no puzzle of grade { $grade }
refused-in-list = line { $line }: { $detail }
refused-color = colour { $color } is out of range: colours run from 1 to { $highest }
refused-system-clock = this game reads the system clock: the host can feed the time only if it says so at the start
data-foreign = the data is not of this kind, or not from sudokit
data-truncated = the data is damaged: it ends too soon
data-checksum = the data is damaged: its checksum does not match
data-inconsistent = the data is damaged: it holds impossible values
data-newer = the data has format version { $version }, and needs a newer sudokit
data-newer-feature = the data has a rule, setting or other part that needs a newer sudokit
data-clues = the game has clues that this program has not said that it draws: it must load the game with SUDOKIT_OPTION_DRAWS_CLUES, or draws_clues in its options

## From src/solve

refused-out-of-budget = the budget ran out before there was an answer
refused-cancelled = the call was cancelled

## From src/generate

generate-own-rules = those of your layout

generate-version = there is no generator version { $version }: this library has version 1
generate-givens = no puzzle has { $range } givens: one solution takes from { $fewest } to { $cells }
generate-symmetry = no pattern of { $range } givens has { $symmetry } symmetry
generate-minimal = no minimal puzzle with more than { $most } givens is known
generate-too-full = a puzzle with { $givens } givens is too nearly full to be rated { $rating }
generate-ratings = no puzzle rated { $range } can be made: to the generator, the scale has no value there
generate-level = no { $level } puzzle is rated { $range }
generate-technique = a puzzle whose hardest technique is { $technique } is never rated { $range }: ask for no level or rating
generate-grade = no puzzle of grade { $grade } is rated { $range }: ask for the grade with no level, rating or technique
generate-cages-below-grade = these cages are of grade { $found } with no givens, so no puzzle on them reaches { $wanted }
generate-too-large-for-grade = killers of grade { $grade } take too long to prove on boards larger than { $size }x{ $size }: ask for grade { $hardest } at most
generate-not-practised = there are no practice puzzles for { $technique }
generate-cages-too-easy = these cages are rated { $rating } with no givens, so no puzzle on them reaches { $lowest }
generate-not-on-layout = { $technique } has no use on this layout: ask for the variant that it belongs to
generate-too-large-for-minimal = minimal puzzles take too long to prove on boards larger than { $size }x{ $size }
generate-too-large-for-extreme-killer = extreme killers take too long to prove on boards larger than { $size }x{ $size }
generate-no-extra-houses = the generator makes up no extra houses: supply a layout that has them
generate-no-clues = name the clues to generate, such as thermometer, or supply a layout that has some
generate-too-large-for-extreme-clues = extreme puzzles with these rules would need trial and error on boards larger than { $size }x{ $size }
# $why is one of the fault- messages.
generate-unsuited = the variant { $variant } { $why }
generate-disjoint-jigsaw = disjoint groups go by the places in rectangular boxes, which a jigsaw lacks
generate-clash = no { $size }x{ $size } grid meets these rules together: { $names }
generate-always-easy = a plain 4x4 is always easy: ask for that level or grade 1, or add a variant
generate-no-solution = no grid meets all the rules of this layout
generate-no-grid-found = a long search found no grid that meets all the rules of this layout
generate-no-puzzle-found = this layout has no such puzzle, or too few to find one in { $tries } tries: ask for another level or grade, or drop another demand
range = { $lowest } to { $highest }

symmetry-none = none
symmetry-half-turn = half-turn
symmetry-quarter-turn = quarter-turn
symmetry-mirror = mirror
symmetry-diagonal = diagonal

## From src/format

form-share-code = share code
bad-two-codes = there are two: give each a line
bad-damaged-code = it is damaged or cut short: copy all of it again
bad-newer-code = it was written by a newer release: update to read it

read-line = line { $line }: { $fault }
read-no-puzzle = the text holds no puzzle in a known format
read-unknown-format = { $text } is in an unknown format: no puzzle was found in it
# $what is one of the starts- messages.
read-unknown-list = { $text } starts { $what }, in an unknown format: write the puzzle as a grid, or as JSON
read-unknown-xml = <{ $root }> is an unknown format: it holds no game of Open Sudoku or KSudoku, nor our picture
read-only-solution = this holds a solution, but no puzzle in a known format
read-only-regions = this is a map of jigsaw regions with no puzzle: write the two as givens|regions
read-second-puzzle = a second puzzle starts here, but only one was expected
read-cut-short = this announces { $announced } puzzles, but only { $found } follow
# $what is one of the file- messages.
read-not-text = this is { $what }: it cannot be read as text
read-lfs-pointer = this is a Git LFS pointer, and not the file itself: run `git lfs pull`
read-too-large = this board is { $size }x{ $size }, but the largest that is supported is 25x25
read-overlapping = these are overlapping grids, as in a samurai, which are not supported
read-rounded-number = a spreadsheet has turned the puzzle into the number { $number }: import its column as text
read-short-number = found { $found } cells, but a puzzle has 81: a spreadsheet may have dropped its leading zeros
read-spreadsheet-error = { $symbol } in { $cell } is a spreadsheet's error, and not a cell
# $part is one of the this- messages.
read-too-long = { $part } is over the limit of { $limit } bytes
read-too-deep = this document is nested more than { $limit } deep
read-stray = { $text } is not a puzzle: start a comment with #
read-symbol = { $symbol } in { $cell } is not a cell: write a digit from 1 to { $size }, or . for a blank
read-cell-count = found { $found } cells, but a puzzle has { $expected }
read-row-length = found { $found } cells, but a row has { $size }
read-row-count = the grid that starts here has { $rows }, but needs { $size }
# $what is one of the form- messages, and $reason one of the bad- ones.
read-malformed = bad { $what }: { $reason }
# $rule is one of the other-rule- messages, or a word from the file.
read-unsupported-rule = "{ $rule }" is not supported, and without one of its rules this would be another puzzle
read-mistaken-boxes = the givens clash in the { $height }x{ $width } boxes that were assumed, { $height } high and { $width } wide, but have one solution in boxes { $width } high and { $height } wide: draw the borders, or write the puzzle as JSON with "regions"
read-lacks-variant = the puzzle does not say where its { $variant } rules lie: write it as JSON
# $what is one of the other-format- messages.
read-unsupported-format = { $what } is not supported
read-needs-server = the link does not hold its puzzle, so reading it needs a server: paste the puzzle
read-left-out = reading { $what } was left out of this build: turn on the feature `formats`
read-not-basic = { $what } cannot be read: { $why }
read-perhaps-not-basic = { $fault }. If that is no mistake: { $why }
read-one-row = 1 row
read-rows = { $count } rows
read-only-basic = the build for games alone reads only lines, grids, share codes and sudokit's JSON, and other formats need the full build

read-companion-board = a board that belongs to another
unread-in-this-build = { $what }, which this build cannot read,

unread-blanks = the mix of { $first } and { $other } for blanks
other-format-candidates = a line of 729 candidates

outcome-no-solution = has no solution
outcome-several-solutions = has more than one solution
outcome-other-solution = has another solution than the one that comes with it
outcome-full = is a full grid, so it may be only the solution
outcome-interrupted = was not solved, as { $why }
# $what is a quotation or an unread- message. Each of the others is one of the messages that start
# with its name.
read-doubt = { $what } may stand for { $meaning }, and the puzzle as read { $outcome }: { $advice }

unread-regions = the map of regions

starts-unordered-cells = cells that are not in reading order
unread-marks = the marks on some cells

unread-flag = the flag { $flag }

other-format-ipuz = an ipuz puzzle that is no Sudoku
other-rule-operator = a cage with { $operator }
other-rule-cage-without-sum = a cage without a sum
bad-zone = a zone or a cage does not fit the board

form-killer-code = killer code

form-ksudoku = KSudoku save
bad-element = its { $element } has no { $key }
bad-group-count = it has too many groups
other-format-three-dimensions = a board in three dimensions
bad-history = its history comes before its puzzle
bad-move-off-board = a move is off the board

other-format-gnome-save = a saved game of GNOME Sudoku
form-ipuz = ipuz

other-format-open-sudoku = this version of Open Sudoku's cells
form-open-sudoku = Open Sudoku game
bad-open-sudoku-cell = a cell is not value|notes|editable

bad-direction = { $name } is no direction
bad-copy = a copy has more or fewer cells than its original
other-rule-negative = negative { $rule }

unread-parity = the parity of some cells
unread-given-marks = the given pencil marks
unread-drawing = the drawing of a { $key }

unread-fog = the fog
unread-colors = the colour of some cells
unread-cage = the drawing of a cage
other-rule-no-region = a cell in no region
other-format-not-square = a board that is not square
other-format-repeats = a board whose rows and columns may repeat a digit
form-link = link
bad-cell = { $name } is not a cell of the board
bad-missing = { $key } is missing
bad-part = in its { $name }, { $reason }

unread-unfinished-clue = an unfinished { $rule } clue
bad-clue-count = there are over { $most } clues
bad-bulb = a line does not start in its bulb
bad-outside-clue = the clue at { $place } points at no cell

other-rule-global-entropy = global entropy
other-rule-look-and-say-cages = look-and-say cages
other-rule-sequence-lines = sequence lines
other-rule-lockout-lines = lockout lines
other-rule-double-arrows = double arrows
other-rule-numbered-rooms = numbered rooms
other-rule-row-indexers = row indexers
other-rule-column-indexers = column indexers
other-rule-custom-constraint = a custom constraint
unread-line = the drawing of a line
unread-symbol = the drawing of a symbol
unread-drawn-clue = a clue that is only drawn
other-rule-type = the constraint of type { $number }
other-rule-negative-dots = a negative rule that holds across dots of the other colour
other-rule-slow-thermometers = slow thermometers
unread-branching-line = a { $rule } line that branches
other-rule-one-region-sum = one sum for all of a line's visits to a region
bad-place = { $place } is off the board
other-rule-partly-negative = negative { $rule } for only some values
other-rule-own-groups = lines with their own groups of digits

other-format-digits = a board whose digits do not run from 1 to its size
other-rule-second-regions = a second set of regions

unread-drawing-under = the drawing under { $key }
unread-pencil-marks = the pencil marks
other-format-region-size = a board whose regions are not as large as its rows

bad-state = its { $section } lacks some of its givens
form-sdk = .sdk file

other-format-solo-seed = a Solo random seed, unlike its game id,
form-solo-id = Solo id
bad-no-givens = it lacks its givens
bad-no-regions = it lacks its regions
bad-no-cages = it lacks its cages
bad-no-sums = it lacks its sums
bad-sums = each cage needs exactly one sum
bad-extra-parts = it has more parts than its parameters call for
bad-symbol = { $symbol } is out of place in a grid
bad-walls = its walls do not fit the board

form-solo-save = Solo save
other-format-not-solo = a save of another of Simon Tatham's games than Solo
bad-state-position = STATEPOS is no number
bad-move = a move does not fit the board

form-links = links

other-format-penpa = a Penpa link
other-format-site = a link to this site
other-format-old-sudokuwiki = SudokuWiki's older link with candidates

unread-value = another value ({ $fault })

other-format-gnome-share = a GNOME Sudoku share string
starts-map = a map of a jigsaw's regions or a killer's cages

bad-row = no field of { $row } is a puzzle
form-row = row

unread-grid-below = the grid of marks below

form-line = line
bad-groups = its groups of cells differ in length

unread-candidates = the candidates

starts-number-lines = a list of numbers, such as a killer's cage list or a given on each line

starts-cage-map = a map of a killer's cages

bad-cut-short = it is cut short
bad-no-data = a game has no data

form-hodoku = HoDoKu line
bad-deleted-candidate = { $item } is not a deleted candidate: write its digit, row and column, as in 436
bad-last-candidate = { $item } deletes the last candidate of its cell

starts-numbers = a list of numbers, such as a killer's cage list or the places of the givens

form-json = JSON
bad-type = expected { $what }, but found { $found }
json-array = an array
json-object = an object
bad-key-twice = the key { $key } comes twice
json-number = a whole number

bad-no-kind = a rule has no "kind"
bad-no-cells = a cage has no "cells"
bad-no-sum = a cage has no "sum": give null if it is meant to have none
bad-position = "position" is not a HoDoKu line
bad-position-givens = "position" has other givens
bad-color = there is no colour { $color }: colours run from 1 to 32

this-puzzle = this puzzle

meaning-overlap = overlapping grids
meaning-regions = a jigsaw's regions, which were left unread
meaning-cages = a killer's cage list, which was left unread
meaning-extra-houses = extra houses, which were left unread
meaning-map = other houses than a jigsaw's
meaning-clues = clues
meaning-rule = a rule that was left unread
advice-variant = add it with --variant { $name }, or in the game's options
advice-json = write the puzzle as JSON with { $keys }
advice-overlap = those are not supported
advice-unsupported = that rule is not supported
advice-regions = write the puzzle as givens|regions, or as JSON with "regions"
advice-cages = write the puzzle as JSON with "cages", each a "sum" and "cells" from 0
advice-candidates = only givens are supported as clues
advice-unknown = add a rule for the whole board with --variant, and any other in JSON

bad-borders = its borders do not mark out equal boxes, and a jigsaw needs JSON
form-grid = grid

unread-map-above = the map above

this-document = this document
form-utf-16 = UTF-16
file-zip = a zip archive, or a spreadsheet that needs saving as CSV
file-gzip = a gzip archive
file-pdf = a PDF
file-picture = a picture
file-binary = binary data, or UTF-16 without its byte-order mark

this-line = this line
form-xml = XML
starts-cage-list = a killer's cage list
other-format-latin-square = a Latin square, with no boxes,
bad-damaged = it is damaged or cut short
bad-number = a cell is not a number
bad-no-puzzle = it holds no puzzle
bad-no-game-id = it holds no game id
form-link-of = { $site } link
bad-lacks = it has no { $part }

# $rule, and $progress below, is one of the lost- messages.
write-cannot-hold = the { $format } format cannot hold { $rule }: use json or svg
write-cannot-hold-clue = the { $format } format cannot hold this puzzle's { $rule } rule: use json or code
write-code-too-long = the puzzle's code would be too long to read back: use json
write-cannot-hold-progress = the { $format } format cannot hold { $progress }: write the givens alone, or use code
write-bad-address = { $address } is not the address of a page: it needs a scheme such as https:, and no space
write-left-out = the { $format } format was left out of this build: use the full one, with the feature `formats`
lost-cages = cages
lost-diagonals = diagonals
lost-extra-houses = extra houses
lost-regions = jigsaw regions
lost-size = a size other than 9x9
lost-boxes = boxes of this shape
lost-entries = entries
lost-colors = colours
lost-notes = notes
