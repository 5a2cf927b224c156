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
teachers-add-key-without-star = Add the key, on a page of its own (no star after this)
teachers-add-key = Add the key, on a page of its own
teachers-back = Back
teachers-print = Print
teachers-name-blank = Name:
teachers-what-i-found = What I found:
teachers-key-heading = Key: { $title }
teachers-running-every-answer = Running every answer…
teachers-handed-in = { $count ->
        [one] { $count } learner
       *[other] { $count } learners
    } handed in.
teachers-mark-a-class = Mark a class
teachers-marking-introduction = Paste the links that your learners have handed in. Whole messages are fine. Every answer is run again here, and nothing is sent anywhere.
teachers-links-from-your-class = Links from your class
teachers-save-as-csv = Save as CSV
teachers-make-a-challenge = Make a challenge
teachers-go-to-the-lessons = Go to the lessons
teachers-self-reported-note = Lessons and hints are as each learner’s browser reports them.
teachers-all-challenges = All challenges
teachers-rank = Rank
teachers-name = Name
teachers-solved = Solved
teachers-top-scores = Top scores
teachers-lessons = Lessons
teachers-not-solved = Not solved
teachers-hints-used = Used { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }.
teachers-answer-label = The answer from { $name }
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
teachers-hand-out-advice = Give this to your class. It holds the challenge, and not its answer.
teachers-trying-every-answer = Trying every answer
teachers-stop = Stop
teachers-try-every-answer = Try every answer
teachers-link-and-qr-code = Link and QR code
teachers-embed = Embed
teachers-worksheet = Worksheet
teachers-other-board-note = For other given cells or another rule, set up the board in Life. Then press Share, and “Make a challenge”.
teachers-fewest-spaceships = Fewest spaceships
teachers-fewest-generations = Fewest generations
teachers-a-challenge = A challenge
teachers-any = Any
teachers-last-hint-note = A learner who opens the last hint can no longer win the star.
teachers-left = Left
teachers-top = Top
teachers-width = Width
teachers-height = Height
teachers-generation = Generation { $generation }
worksheet-neighbours = Ring each live neighbour of the outlined cell. How many are there?
worksheet-fate = Count the live neighbours of the outlined cell. Will it live or die? Then draw the next generation.
worksheet-birth = Ring the empty cell that will come alive. Then draw the next generation.
worksheet-predict = All the cells change at once. Draw the next generation.
worksheet-watch = Work out each generation from the one before it. What do you notice?
worksheet-challenge = Draw your cells inside the thick line of the first grid. Then work out the next generations.
worksheet-finding-key = Looking for the best answer…
worksheet-no-key = No answer was found. Solve the challenge once, and your answer becomes the key.
worksheet-key-note = Here is one answer, with its added cells drawn as dots. There may be others.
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
teachers-hints = Hints, one on each line
maker-solve-it-yourself = Solve it once on the board, and you can hand it out.
maker-possible = It can be done: { $solutions } of the { $answers } possible answers will work.
maker-impossible = It cannot be done: none of the { $answers } possible answers works. Allow more cells, more generations or a larger area.
maker-undecided = No answer was found, but some grew too large to judge.
maker-too-many-answers = There are too many answers to try them all.
maker-stopped = Stopped.
maker-checking = Trying every answer…
class-answer-refused = An answer from { $name } does not count. { $cause }
class-no-answers = There are no answers in this text. A learner gets a link to send you by pressing “Hand in”.
class-all-steps-done = Every step is done.
class-steps-missing = Not done: { $missing }.
class-course-task = Steps of the course that are done.
worksheet-key-is-cut = The last grid leaves out any cells that are more than 40 squares away.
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
teachers-objects-example = 2 blocks, glider
