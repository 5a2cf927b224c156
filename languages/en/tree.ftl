### Tic-tac-toe’s game tree.

# A board's score. These and the "label-" messages stand under small boards, in at most two short lines.
score-wins = { $player } wins
score-draw = draw
score-unknown = unknown
score-no-win-in-sight = no win in sight
score-no-win-seen = no { $player } win seen
score-cannot-win = { $player } can’t win
label-unseen = unseen
label-unseen-win = unseen: { $player } wins
label-pruned = pruned
label-too-far = too far to see
label-mirror = mirror image
label-skipped = skipped
board-rows = Rows: { $rows }.
between-board-rows = { "; " }
tree-passed-up = “{ $score }” is passed up. { $best ->
        [win] The best that { $player } has found here so far is a win.
        [safe] The best that { $player } has found here so far is a move that looks safe.
        [draw] The best that { $player } has found here so far is a draw.
       *[loss] The best that { $player } has found here so far is a loss.
    }
# $moves is 0 if the length is not known.
tree-truth = Looking right to the end shows that with this move { $player } would { $value ->
        [win] { $moves ->
            [0] win
           *[other] win in { $moves }
        }
        [lose] { $moves ->
            [0] lose
           *[other] lose in { $moves }
        }
       *[draw] draw
    }. That is further than the search looked.
# These name a search, in a list of counts.
search-depth = { $depth } ahead
search-pruning = pruning
search-ordering = ordering
search-mirrors = mirrors
search-memory = memory
search-plain = no shortcuts
look-ahead-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
tree-name-and-keys = Game tree. Left and right arrows go along a row, down goes to a board’s moves, and up goes back.
tree-best-move = It is the best move.
tree-pause = Pause
tree-play = Play
tree-step = Step
tree-finish = Finish
tree-start-the-search-again = Start the search again
tree-back-to-the-game = Back to the game
tree-back = Back
tree-zoom-out = Zoom out
tree-zoom-in = Zoom in
tree-positions-looked-at = Positions looked at:
tree-positions-in-each-search = Positions in each search
tree-to-the-end = To the end
tree-shortcuts = Shortcuts
tree-pruning = Pruning
tree-move-ordering = Move ordering
tree-mirror-images = Mirror images
tree-memory = Memory
tree-look-ahead = Look ahead
tree-close = Close
tree-open = Open
tree-the-chosen-board = The chosen board
tree-open-deeper = Open deeper
tree-play-from-here = Play from here
tree-search-from-here = Search from here
tree-back-a-move = Back a move
tree-too-many-boards = That would open more than 4,000 boards. Close a branch first.
tree-searching = Searching…
tree-too-large = This tree is too large to search whole. Switch on pruning, look fewer moves ahead, or choose a board and press “Search from here”.
tree-introduction = It is { $player }’s turn. The computer will try every move, and every answer to it. Press Step to watch.
tree-game-over = This game is over. Press “Back a move” to see how it came about.
tree-trying-move = What if { $player } takes row { $row }, column { $column }?
tree-skipping-mirror = Taking row { $row }, column { $column } only makes a mirror image of a board that has been tried, so it is skipped.
tree-not-reached = The search has not been here yet.
tree-in-progress = The search is working on this board.
tree-not-needed = The search did not need to look here.
tree-mirrored = This mirrors an earlier board, so it has the same score: { $worth }.
tree-remembered = Other moves have led to this board before, so the computer remembers its score: { $worth }.
tree-depth-limit = This is as far ahead as the computer looks. Nobody has won yet, so it counts this as a draw.
tree-won = { $player } has a line, so this game ends here: { $worth }.
tree-drawn = The board is full, so this game ends here: a draw.
tree-all-moves-weighed = { $player } has weighed every move here, and takes the best one. So this board’s score is: { $worth }.
tree-pruned-by-win = { $own } has found a win, and nothing is better, so the rest here cannot matter.
tree-pruned-by-safe-move = { $other } already has a safe move higher up, and nothing here can be better for { $other }. So the rest here cannot matter.
tree-pruned-by-draw = { $other } already has a draw higher up, and here { $own } can get a draw or better. So the rest here cannot matter.
tree-cost = That took { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }.
tree-beyond-depth-limit = This is further ahead than the computer looks, so it never saw this board.
tree-result-win = { $player } can win by taking row { $row }, column { $column }.
tree-result-safe = { $player } sees no win, and takes row { $row }, column { $column }, which looks safe.
tree-result-draw = With no mistakes it is a draw. { $player } can take row { $row }, column { $column }.
tree-result-loss = { $opponent } can win, whatever { $player } does.
tree-done = Done, after { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }.
tree-never-looked-at = This board was never looked at. The reason is on the board above it.
tree-try-pruning = Now switch on Pruning, and watch the count fall.
