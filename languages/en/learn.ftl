### The Learn tab, and the lessons about Life.

lesson-neighbours-title = Count the neighbours
lesson-neighbours-text = Filled cells are alive. Tap each one that touches the outlined cell. Corners count!
lesson-neighbours-moral = Cells that touch are called neighbours.
lesson-lonely-title = A lonely cell
lesson-lonely-text = A live cell needs two or three live neighbours to stay alive. What will happen to the outlined cell?
lesson-lonely-moral = { "" }
lesson-crowded-title = A crowded cell
lesson-crowded-text = Remember: two or three live neighbours keep a cell alive, and no other number does. What will happen to this one?
lesson-crowded-moral = { "" }
lesson-survivor-title = Just enough company
lesson-survivor-text = Count carefully, and only the cells that touch it. What will happen to this one?
lesson-survivor-moral = { "" }
lesson-birth-title = A birth
lesson-birth-text = An empty cell with exactly three live neighbours comes alive. Tap the empty cell that will be born.
lesson-birth-moral = Now you know all the rules.
lesson-predict-title = Predict the future
lesson-predict-text = All the cells change at once, and that makes one generation. Tap every cell that will be alive in the next generation, old or newborn. Then press Check.
lesson-predict-moral = You did just what the computer does.
lesson-block-title = Meet the block
lesson-block-text = Press Step twice, and watch closely. You can tap any cell to ask what it will do.
lesson-block-moral = Nothing changes! Each cell has three neighbours, and none is born. This is called a still life.
lesson-blinker-title = Meet the blinker
lesson-blinker-text = Three in a row. Guess what it will do, and then press Step twice.
lesson-blinker-moral = It stands up, and lies down again. A pattern that repeats is called an oscillator.
lesson-glider-title = Meet the glider
lesson-glider-text = These five cells have a surprise. Remember their shape, and press Step four times.
lesson-glider-moral = The same shape is back, one cell down and one to the right. It walks! This is called a spaceship.
answer-right = Yes!
answer-wrong = Not quite.
# $sentence is about the cell in that row and column.
lesson-at-cell = Row { $row }, column { $column }: { $sentence }
lesson-live-cell-has = This cell has { $count ->
        [one] { $count } live neighbour
       *[other] { $count } live neighbours
    }.
lesson-empty-cell-has = This empty cell has { $count ->
        [one] { $count } live neighbour
       *[other] { $count } live neighbours
    }.
# What a screen reader says of a square. The other "square-" messages are added to it as a list.
square-place = Row { $row }, column { $column }
square-alive = alive
square-empty = empty
square-fixed = fixed
square-ringed = ringed
square-neighbour = a live neighbour
square-outlined = outlined
square-chosen = chosen
square-wrong = wrong
square-missed = missed
square-imagined = imagined move
square-in-line = in the winning line
puzzle-title = Puzzle of { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# $star is a star or nothing.
puzzle-result = Gridplay { $date }: solved on try { $tries }, best { $score ->
        [one] { $score } generation
       *[other] { $score } generations
    }{ $star }.
# A screen reader says these after the name of a step.
step-starred = , done with a star
step-done = , done
learn-the-rules = The rules
learn-close = Close
learn-hand-in-advice = Send this link to your teacher, or let your teacher scan the code.
learn-step-link-advice = This link opens the same task for anyone. It holds none of your answers.
learn-copy-my-result = Copy my result
learn-lessons = Lessons
learn-hand-in = Hand in
learn-next = Next
learn-skip = Skip
learn-watch-the-real-search = Watch the real search
learn-open-the-full-board = Open the full board
learn-back = Back
learn-todays-puzzle = Today’s puzzle
learn-no-name-given = No name given
learn-say-who-you-are = Say who you are
learn-not-you = Not you?
learn-confirm-erase = Erase all your answers and stars, and start again? This cannot be undone.
learn-steps-done = All steps: { $done } of { $count } done
learn-open-answer-on-board = Open on the full board
learn-erase-my-progress = Erase my progress
learn-for-teachers = For teachers
learn-copy-step-link = Copy a link to this step
learn-worksheet = Worksheet
learn-make-a-challenge = Make a challenge
learn-mark-a-class = Mark a class
learn-your-name = Your name
learn-confirm-remove-everyone = Remove every name from this browser, with all their answers and stars? This cannot be undone.
learn-whose-answers-are-these = Whose answers are these?
learn-cancel = Cancel
learn-who-is-learning = Who is learning?
learn-start = Start
learn-skip-name = Go on without a name
learn-name-note = Your name stays in this browser. It keeps your work apart from other people’s.
learn-remove-everyone = Remove everyone
learn-link-refused = This link cannot be opened
learn-go-to-the-lessons = Go to the lessons
learn-it-lives = It lives
learn-it-dies = It dies
learn-check = Check
learn-show-me = Show me
learn-step = Step
learn-rewind = Rewind
learn-making-the-puzzle = Making the puzzle…
learn-hand-in-of-course = It holds your name and your answers in the course “{ $title }”.
learn-hand-in-of-challenge = It holds your name and your answer to “{ $title }”.
learn-lesson-number = Lesson { $number } of { $lessons }
learn-challenge-number = Challenge { $number } of { $count }
learn-todays-puzzle-with-streak = Today’s puzzle · your streak is { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    }
learn-another-days-puzzle = Another day’s puzzle
learn-step-number = { $title }: step { $number } of { $count }
learn-finish-heading = The end, and the beginning
learn-a-challenge-for-you = A challenge for you
learn-finish-summary = You have done { $lessons ->
        [one] { $lessons } lesson
       *[other] { $lessons } lessons
    } and { $solved ->
        [one] { $solved } challenge
       *[other] { $solved } challenges
    }, and earned { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }.
learn-result-copied = Your result is copied, with a link to the puzzle.
learn-copy-refused = The browser would not copy it. Select the line and copy it yourself.
learn-nothing-to-hand-in = There is nothing to hand in yet. Answer something first.
learn-unknown-step = This link names a step that is not in the course, so here is where you left off.
puzzle-odds = There are { $answers } ways to add cells, and just { $solutions } of them will work.
puzzle-hint-top = A best answer has a cell in the top half.
puzzle-hint-bottom = A best answer has a cell in the bottom half.
puzzle-hint-row = A best answer has a cell in row { $row } of the box, counting from the top.
puzzle-streak = { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    } in a row.
learn-finish-title = The board is yours
learn-finish-text = The full board has no edge, and a gallery of patterns that people took years to find. Take your latest answer with you, and see what you can discover.
learn-the-game-of-life = The Game of Life
learn-how-a-computer-thinks = How a computer thinks
learn-generation = Generation { $generation }
learn-neighbour-count = It has { $live_neighbours ->
        [one] { $live_neighbours } live neighbour
       *[other] { $live_neighbours } live neighbours
    }.
learn-key-in-grids = The grids show the answer.
learn-tapped-live-cell = That cell is alive already. Look for an empty one.
learn-use-the-buttons = Count its live neighbours, and then press “It lives” or “It dies”.
learn-tapped-itself = A cell is not its own neighbour. Look at the eight round it.
learn-tapped-empty-cell = That cell is empty. Only live neighbours count.
learn-tapped-far-cell = That one is alive, but too far away. Neighbours are inside the dashed box.
learn-found-some-neighbours = That makes { $found }. Can you find another?
learn-found-all-neighbours = Yes! It has { $found ->
        [one] { $found } live neighbour
       *[other] { $found } live neighbours
    }.
learn-prediction-right = Yes, every cell is right!
learn-cells-to-fix = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } to fix.
learn-remove-ring = Tap it again to take your ring off.
learn-add-ring = Tap it too.
learn-goes-on-for-ever = It goes on like this for ever, even out of sight.
learn-after-step = Every cell has followed the rules, which leaves { $population ->
        [one] { $population } live cell
       *[other] { $population } live cells
    }.
learn-fate-survives = That is just right, so it stays alive.
learn-fate-lonely = That is too few, so it dies.
learn-fate-crowded = That is too many, so it dies.
learn-fate-born = That is exactly three, so it comes alive.
learn-fate-stays-empty = It needs exactly three, so it stays empty.
learn-qr-code = QR code of the link
