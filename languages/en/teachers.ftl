### Making a challenge, marking a class, and worksheets.

maker-best = { $unit ->
        [generation] The best score is { $score ->
            [one] { $score } generation
           *[other] { $score } generations
        }, and that wins the star.
        [spaceship] The best score is { $score ->
            [one] { $score } spaceship
           *[other] { $score } spaceships
        }, and that wins the star.
       *[cell] The best score is { $score ->
            [one] { $score } cell
           *[other] { $score } cells
        }, and that wins the star.
    }
maker-best-so-far = { $unit ->
        [generation] It can be done. The best score so far is { $score ->
            [one] { $score } generation
           *[other] { $score } generations
        }, and that wins the star.
        [spaceship] It can be done. The best score so far is { $score ->
            [one] { $score } spaceship
           *[other] { $score } spaceships
        }, and that wins the star.
       *[cell] It can be done. The best score so far is { $score ->
            [one] { $score } cell
           *[other] { $score } cells
        }, and that wins the star.
    }
class-nameless = someone
class-newer = The answer from { $name } on line { $line } is from a newer version of Gridplay. Reload the page.
class-damaged = The answer from { $name } on line { $line } is cut short or damaged. Ask for it again.
class-no-cells = It was not run: it has no cells.
class-too-many-cells = It was not run: it has more cells than are allowed.
class-out-of-place = It was not run: it has a cell where none may be added.
class-version = { $title } (version { $version })
teachers-add-the-key-on = Add the key, on a page of its own (no star after this)
teachers-add-the-key-on-a = Add the key, on a page of its own
teachers-back = Back
teachers-print = Print
teachers-name = Name:
teachers-what-i-found = What I found:
teachers-key = Key: { $title }
teachers-running-every-answer = Running every answer…
teachers-handed-in = { $count ->
        [one] { $count } learner
       *[other] { $count } learners
    } handed in.
teachers-mark-a-class = Mark a class
teachers-paste-the-links-that = Paste the links that your learners have handed in. Whole messages are fine. Every answer is run again here, and nothing is sent anywhere.
teachers-links-from-your-class = Links from your class
teachers-save-as-csv = Save as CSV
teachers-make-a-challenge = Make a challenge
teachers-go-to-the-lessons = Go to the lessons
teachers-lessons-and-hints-are = Lessons and hints are as each learner’s browser reports them.
teachers-all-challenges = All challenges
teachers-rank = Rank
teachers-name-2 = Name
teachers-solved = Solved
teachers-top-scores = Top scores
teachers-lessons = Lessons
teachers-not-solved = Not solved
teachers-used = Used { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }.
teachers-the-answer-from = The answer from { $name }
teachers-result = Result
teachers-answer = Answer
teachers-die-out = Die out
teachers-stay-still = Stay still
teachers-repeat = Repeat
teachers-travel = Travel
teachers-last-longest = Last longest
teachers-end-as-given-objects = End as given objects
teachers-reach-a-place = Reach a place
teachers-let-nothing-fly-off = Let nothing fly off
teachers-send-out-spaceships = Send out spaceships
teachers-fewest-cells = Fewest cells
teachers-most-cells = Most cells
teachers-quickest = Quickest
teachers-longest = Longest
teachers-most-spaceships = Most spaceships
teachers-give-this-to-your = Give this to your class. It holds the challenge, and not its answer.
teachers-trying-every-answer = Trying every answer
teachers-stop = Stop
teachers-try-every-answer = Try every answer
teachers-link-and-qr-code = Link and QR code
teachers-embed = Embed
teachers-worksheet = Worksheet
teachers-for-other-given-cells = For other given cells or another rule, set up the board in Life. Then press Share, and “Make a challenge”.
teachers-fewest-spaceships = Fewest spaceships
teachers-fewest-generations = Fewest generations
teachers-a-challenge = A challenge
teachers-any = Any
teachers-a-learner-who-opens = A learner who opens the last hint can no longer win the star.
teachers-left = Left
teachers-top = Top
teachers-width = Width
teachers-height = Height
teachers-generation = Generation { $generation }
teachers-ring-each-live-neighbour = Ring each live neighbour of the outlined cell. How many are there?
teachers-count-the-live-neighbours = Count the live neighbours of the outlined cell. Will it live or die? Then draw the next generation.
teachers-ring-the-empty-cell = Ring the empty cell that will come alive. Then draw the next generation.
teachers-all-the-cells-change = All the cells change at once. Draw the next generation.
teachers-work-out-each-generation = Work out each generation from the one before it. What do you notice?
teachers-draw-your-cells-inside = Draw your cells inside the thick line of the first grid. Then work out the next generations.
teachers-looking-for-the-best = Looking for the best answer…
teachers-no-answer-was-found = No answer was found. Solve the challenge once, and your answer becomes the key.
teachers-here-is-one-answer = Here is one answer, with its added cells drawn as dots. There may be others.
teachers-title = Title
teachers-goal = Goal
teachers-objects-to-be-left = Objects to be left
teachers-place-to-reach = Place to reach
teachers-most-cells-to-add = Most cells to add
teachers-most-generations = Most generations
teachers-at-least = At least
teachers-best-answer = Best answer
teachers-area-to-draw-in = Area to draw in
teachers-your-own-words = Your own words
teachers-hints-one-on-each = Hints, one on each line
teachers-solve-it-once-on = Solve it once on the board, and you can hand it out.
teachers-it-can-be-done = It can be done: { $solutions } of the { $answers } possible answers will work.
teachers-it-cannot-be-done = It cannot be done: none of the { $answers } possible answers works. Allow more cells, more generations or a larger area.
teachers-no-answer-was-found-but = No answer was found, but some grew too large to judge.
teachers-there-are-too-many = There are too many answers to try them all.
teachers-stopped = Stopped.
teachers-trying-every-answer-2 = Trying every answer…
teachers-an-answer-from-does = An answer from { $name } does not count. { $cause }
teachers-there-are-no-answers = There are no answers in this text. A learner gets a link to send you by pressing “Hand in”.
teachers-every-step-is-done = Every step is done.
teachers-not-done = Not done: { $missing }.
teachers-steps-of-the-course = Steps of the course that are done.
teachers-key-is-cut = The last grid leaves out any cells that are more than 40 squares away.
class-not-marked = “{ $title }”, from { $names }, could not be marked. { $cause }
csv-challenge = Challenge
csv-rank = Rank
csv-name = Name
csv-result = Result
csv-score = Score
csv-unit = Unit
csv-hints = Hints
csv-what-happened = What happened
csv-right = right
csv-wrong = wrong
csv-all-challenges = All challenges
csv-solved = solved
csv-lessons = Lessons
csv-done = done
csv-not-counted = not counted
csv-unit-cell = cells
csv-unit-generation = generations
csv-unit-spaceship = spaceships
csv-unit-step = steps
