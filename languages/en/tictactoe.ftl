### Tic-tac-toe, with its coach and its puzzles.

status-took = { $who ->
        [computer] The computer ({ $symbol }) took row { $row }, column { $column }.
       *[person] { $symbol } took row { $row }, column { $column }.
    }
status-won = { $who ->
        [computer] The computer ({ $symbol }) took row { $row }, column { $column } and wins with { $line } in a row!
       *[person] { $symbol } took row { $row }, column { $column } and wins with { $line } in a row!
    }
status-turn = { $who ->
        [computer] It is the computer’s turn ({ $symbol }).
       *[person] Your turn, { $symbol }.
    }
puzzle-heading = { $moves ->
        [0] Puzzle { $puzzle }: find the only move that saves the game
       *[other] Puzzle { $puzzle }: win in { $moves } moves
    }{ $side ->
        [3] { "" }
       *[other] { " " }({ $line } in a row)
    }
# A heading, where it stands as a sentence.
heading-as-sentence = { $heading }.
# These must fit in a small square. $moves is 0 if the length is not known.
outcome-caption = { $value ->
        [win] { $moves ->
            [0] win
           *[other] win in { $moves }
        }
        [lose] { $moves ->
            [0] lose
           *[other] lose in { $moves }
        }
       *[draw] draw
    }
outcome-unknown = not sure
caption-better = better
caption-hint = hint
match-name = { $width } × { $height }, move { $moves }
goal-is = { $goal ->
        [win] Goal: play { $symbol } and force a win.
       *[draw] Goal: play { $symbol } and force a draw.
    }
goal-lost-at = { $goal ->
        [win] Taking row { $row }, column { $column } threw away the win.
       *[draw] Taking row { $row }, column { $column } threw away the draw.
    }
goal-lost = { $goal ->
        [win] That move threw away the win.
       *[draw] That move threw away the draw.
    }
review-takes = { $player } takes row { $row }, column { $column }.
review-takes-and-wins = { $player } takes row { $row }, column { $column } and wins.
puzzles-solved = { $count } of { $total } solved
tictactoe-you-against-the-computer = You against the computer
tictactoe-the-computer-against-you = The computer against you
tictactoe-two-people = Two people
tictactoe-watch-the-computer = Watch the computer
tictactoe-set-up = Set-up
tictactoe-back-to-last-game = Back to the last one
tictactoe-new-game-begun = A new game has begun.
tictactoe-take-turns = Take turns
tictactoe-players = Players
tictactoe-who-plays = Who plays
tictactoe-who-goes-first = Who goes first
tictactoe-board-is-first-win = On this board, whoever goes first can force a win.
tictactoe-board-is-draw = With no mistakes, a game on this board is a draw.
tictactoe-columns = Columns
tictactoe-rows = Rows
tictactoe-in-a-row = In a row
tictactoe-strongest-note = The top level is called Strongest until it has proved that it cannot lose this game.
tictactoe-board = Board
tictactoe-easy = Easy
tictactoe-medium = Medium
tictactoe-looks-to-the-end = Looks to the end
tictactoe-looks-1-move-ahead = Looks 1 move ahead
tictactoe-looks-2-moves-ahead = Looks 2 moves ahead
tictactoe-looks-4-moves-ahead = Looks 4 moves ahead
tictactoe-looks-6-moves-ahead = Looks 6 moves ahead
tictactoe-how-it-thinks = How it thinks
tictactoe-opponent = Opponent
tictactoe-course-link = Learn how a computer thinks
tictactoe-six-moves-example = See where six moves ahead is not enough
tictactoe-puzzle-solved = Puzzle { $puzzle_number }, solved
tictactoe-puzzle = Puzzle { $puzzle_number }
tictactoe-puzzles = Puzzles
tictactoe-share = Share
tictactoe-copy-link = Copy link
tictactoe-embed = Embed
tictactoe-other-games = Other games in this browser
tictactoe-rematch = Rematch
tictactoe-start-over = Start over
tictactoe-try-again = Try again
tictactoe-next-puzzle = Next puzzle
tictactoe-undo = Undo
tictactoe-redo = Redo
tictactoe-show-its-thinking = Show its thinking
tictactoe-hint = Hint
tictactoe-outcomes = Outcomes
tictactoe-play = Play
tictactoe-pause = Pause
tictactoe-step = Step
tictactoe-review = Review
tictactoe-earlier-move = Earlier move
tictactoe-later-move = Later move
tictactoe-play-from-here = Play from here
tictactoe-see-the-tree = See the tree
tictactoe-show-why = Show why
tictactoe-end-the-review = End the review
tictactoe-end = End
tictactoe-unbeatable = Unbeatable
tictactoe-strongest = Strongest
tictactoe-level = Level
tictactoe-back-to-the-game = Back to the game
tictactoe-first-symbol = First symbol
tictactoe-second-symbol = Second symbol
tictactoe-your-symbol = Your symbol
tictactoe-computers-symbol = Computer’s symbol
tictactoe-pick = Pick
tictactoe-thinking = Thinking…
puzzle-solved-by-only-move = Solved! That was the only move.
puzzle-solved = Solved!
puzzle-not-saved = That move does not save the game.
puzzle-not-won = Taking row { $row }, column { $column } does not win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
tictactoe-making-a-puzzle = Making a puzzle…
tictactoe-hint-square = Try row { $row }, column { $column }.
review-chance-heading = Move { $count }: { $player }’s chance
review-mistake-heading = Move { $count }: { $player }’s mistake
tictactoe-score = Wins: { $first } { $first_wins } · { $second } { $second_wins } · Draws: { $draws }
tictactoe-you-win = You win!
coach-draw-against-unbeatable = A draw! Nobody can do better against Unbeatable.
coach-draw = A draw. Well defended!
coach-try-easy = Good try! Medium is tough. How about Easy?
coach-try-medium = Good try! This level is tough. How about Medium?
coach-try-review = Good try! Press Review to see what happened.
status-draw = It’s a draw: the board is full and nobody has a line.
tictactoe-square-taken = That square is taken. Pick an empty one.
tictactoe-square-off-board = That square is not on the board.
tictactoe-not-your-turn = Just a moment: it is the computer’s turn.
tictactoe-game-over = This game is over. Start a rematch to play again.
tictactoe-symbol-invisible = Pick a symbol that everyone can see, like a letter or an emoji.
tictactoe-symbol-too-long = Just one symbol, please, like a letter or an emoji.
tictactoe-symbol-taken = The other player has that symbol. Pick a different one.
review-unjudged = This move was too hard to judge in time.
review-finished-line = That finished the line.
review-winning-move = A winning move: { $opponent } has no way out.
review-safe-move = A safe move.
review-already-lost = { $opponent } could already force a win, whatever { $player } did here.
review-missed-line = A missed chance: { $player } could have finished a line and won right here.
review-allowed-line = This left { $opponent } free to finish a line.
review-allowed-fork = This let { $opponent } make two lines at once, and { $player } can block only one.
review-missed-fork = A missed chance: { $player } could have made two lines at once here, and won.
review-allowed-win = This let { $opponent } force a win, whatever { $player } does next.
review-missed-win = A missed chance: { $player } could have forced a win from here, but this let it slip.
tictactoe-undo-new-game = This is a new game. Undo brings back the last one.
tictactoe-where-earlier-work-is = Your earlier work is under “Other games in this browser”.
puzzle-took-too-long = This puzzle took too long to make. Try another.
review-cannot-move = To move, press “Play from here”.
puzzle-not-ready = Just a moment: the puzzle is being made.
review-start = The start of the game.
review-better-line = Here is how it could have gone.
review-why = Here is why.
review-working = Looking for mistakes…
review-better-square = Better was row { $row }, column { $column }.
review-no-mistakes = Nobody threw away a win or a draw.
review-move = Move { $count }: { $player } took row { $row }, column { $column }.
