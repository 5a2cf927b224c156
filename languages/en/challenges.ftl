### Challenges: those of the course, and what is said of any.

challenge-still-title = Never change
challenge-still-text = Tap cells to make something that never changes, and press Run. The more cells it has, the better.
challenge-still-hint-1 = Every live cell needs two or three live neighbours.
challenge-still-hint-2 = Try a square of four. Then make more squares, with gaps between them.
challenge-repeat-title = Round and round
challenge-repeat-text = Make something that changes, and then comes back just as you drew it. The longer it takes, the better.
challenge-repeat-hint-1 = Three in a row is the simplest.
challenge-repeat-hint-2 = A slow one can be made from two large, solid shapes.
challenge-travel-title = Take a trip
challenge-travel-text = Make something that travels: it comes back just as you drew it, but somewhere else. The bigger, the better.
challenge-travel-hint-1 = Do you remember the glider, from the last lesson?
challenge-travel-hint-2 = A glider is three in a row, one above the right-hand end, and one more up and to the left of that.
challenge-destroy-title = Destroy the block
challenge-destroy-text = Add just one cell, so that everything dies. The quicker, the better.
challenge-destroy-hint-1 = A cell that is far away just dies by itself.
challenge-destroy-hint-2 = A live cell with four neighbours dies of crowding.
challenge-stop-title = Stop the glider
challenge-stop-text = This glider is heading down and to the right. Put as few cells as you can in its way, outside the stripes, so that nothing flies off.
challenge-stop-hint-1 = A block makes a good wall.
challenge-stop-hint-2 = A single cell soon dies, so it would have to be very close.
challenge-beehive-title = Grow a beehive
challenge-beehive-text = A beehive is a still ring of six cells. Draw five cells or fewer that turn into one beehive, and nothing else.
challenge-beehive-hint-1 = Keep your cells together, so that they touch.
challenge-beehive-hint-2 = Try some very simple shapes, and watch what each one turns into.
challenge-lights-title = Traffic lights
challenge-lights-text = Draw something that turns into four blinkers, and nothing else. Use as few cells as you can.
challenge-lights-hint-1 = It takes fewer cells than you might think.
challenge-lights-hint-2 = Five in a row will do it. Can you do better?
challenge-vanish-title = The vanishing trick
challenge-vanish-text = Use up to six cells. They must all die in the end, but last at least five generations. The longer, the better.
challenge-vanish-hint-1 = A slanting line gets shorter at both ends.
challenge-vanish-hint-2 = Start with a line, and add a cell at each end.
challenge-long-life-title = A long life
challenge-long-life-text = Use up to five cells. Keep them busy for at least 100 generations, before they settle down or die.
challenge-long-life-hint-1 = Use all five cells, and keep them close together.
challenge-long-life-hint-2 = Shapes that are the same on both sides soon settle down. Try a lopsided one.
challenge-launch-title = Launch a fleet
challenge-launch-text = Use up to seven cells to make something that bursts, and sends out at least two spaceships.
challenge-launch-hint-1 = Patterns that live long throw off gliders.
challenge-launch-hint-2 = Start from your answer to “A long life”.
challenge-hive-title = Destroy the beehive
challenge-hive-text = No single cell can kill a beehive. Add two, so that everything dies. The quicker, the better.
challenge-hive-hint-1 = Your two cells do not have to touch each other.
challenge-hive-hint-2 = The quickest answers attack one end of the beehive.
challenge-lights-out-title = Put out the lights
challenge-lights-out-text = Add up to two cells, so that all four blinkers die. The quicker, the better.
challenge-lights-out-hint-1 = One cell can upset two blinkers at once.
challenge-lights-out-hint-2 = Try opposite corners of the ring.
challenge-mend-ship-title = Mend the spaceship
challenge-mend-ship-text = This spaceship has lost some cells. Add up to three, so that it flies again.
challenge-mend-ship-hint-1 = Its bottom edge should be one unbroken row.
challenge-mend-ship-hint-2 = The other missing cell is its nose, just above and to the left of its right-hand edge.
challenge-fifteen-title = Mend the clock
challenge-fifteen-text = This oscillator used to repeat every 15 generations. Add up to three cells, so that it does so again.
challenge-fifteen-hint-1 = It was the same on the left as on the right.
challenge-fifteen-hint-2 = It was also the same above as below.
challenge-hold-title = Hold still
challenge-hold-text = This line would shrink and vanish. Add up to four cells, so that nothing changes at all.
challenge-hold-hint-1 = Only the two ends of the line are in danger.
challenge-hold-hint-2 = Give each end a little hook of two cells.
challenge-honey-title = A honey farm
challenge-honey-text = Add up to three cells to the block, so that it turns into four beehives and nothing else. The fewer, the better.
challenge-honey-hint-1 = It has to grow for a while before it splits into four.
challenge-honey-hint-2 = Your cells can do their work without touching the block.
challenge-boat-title = Launch the boat
challenge-boat-text = Add up to three cells to this boat, so that it turns into one glider and nothing else. The fewer, the better.
challenge-boat-hint-1 = A glider has five cells, and so has a boat.
challenge-boat-hint-2 = Try putting one cell inside the boat.
challenge-catch-title = Catch the glider
challenge-catch-text = Add one or two cells outside the stripes, so that the glider turns into a boat and nothing else. The fewer, the better.
challenge-catch-hint-1 = A boat is the shape with five cells from the last challenge.
challenge-catch-hint-2 = A lone cell dies at once, but it can help another to be born first.
challenge-deliver-title = Special delivery
challenge-deliver-text = Draw up to five cells in the box, so that a live cell reaches the flag within 100 generations. The quicker, the better.
challenge-deliver-hint-1 = Which pattern of five cells can walk?
challenge-deliver-hint-2 = Start as near to the flag as you can, and try each of the glider’s shapes.
challenge-wake-title = Wake the loaf
challenge-wake-text = Add up to two cells to this loaf. Keep it busy for at least 100 generations. The longer, the better.
challenge-wake-hint-1 = One cell is enough for 100 generations, if it is in the right place.
challenge-wake-hint-2 = The very best answer attacks from two sides.
not-yet = Not yet.
goal-becomes = It must turn into { $objects } and nothing else.
outcome-settles = { $at ->
        [0] It is { $objects }.
        [one] After { $at } generation it has turned into { $objects }.
       *[other] After { $at } generations it has turned into { $objects }.
    }
# The three "objects-" messages stand for $objects above. $name is the English name of any other kind.
objects-named = { $kind ->
        [block] { $count ->
            [one] { $count } block
           *[other] { $count } blocks
        }
        [blinker] { $count ->
            [one] { $count } blinker
           *[other] { $count } blinkers
        }
        [glider] { $count ->
            [one] { $count } glider
           *[other] { $count } gliders
        }
        [beehive] { $count ->
            [one] { $count } beehive
           *[other] { $count } beehives
        }
        [boat] { $count ->
            [one] { $count } boat
           *[other] { $count } boats
        }
       *[other] { $count } × { $name }
    }
objects-repeating = a pattern that repeats
objects-counted = { $ships ->
        [0] { $shapes ->
            [one] { $shapes } shape
           *[other] { $shapes } shapes
        }
       *[other] { $shapes ->
            [0] { $ships ->
                [one] { $ships } spaceship
               *[other] { $ships } spaceships
            }
           *[other] { $shapes ->
                [one] { $shapes } shape
               *[other] { $shapes } shapes
            } and { $ships ->
                [one] { $ships } spaceship
               *[other] { $ships } spaceships
            }
        }
    }
score-is = { $unit ->
        [generation] The score is { $score ->
            [one] { $score } generation
           *[other] { $score } generations
        }.
        [spaceship] The score is { $score ->
            [one] { $score } spaceship
           *[other] { $score } spaceships
        }.
       *[cell] The score is { $score ->
            [one] { $score } cell
           *[other] { $score } cells
        }.
    }
score-best = { $unit ->
        [generation] Your best is { $score ->
            [one] { $score } generation
           *[other] { $score } generations
        }.
        [spaceship] Your best is { $score ->
            [one] { $score } spaceship
           *[other] { $score } spaceships
        }.
       *[cell] Your best is { $score ->
            [one] { $score } cell
           *[other] { $score } cells
        }.
    }
rule-neighbours = A cell’s neighbours are the { $count } cells that touch it.
# $choices is how many numbers $others lists. They come before $last, as in “2 or 3”.
rule-survival = { $choices ->
        [0] A live cell with exactly { $last } live neighbours stays alive. Any other dies.
       *[other] A live cell with { $others } or { $last } live neighbours stays alive. Any other dies.
    }
rule-birth = { $choices ->
        [0] An empty cell with exactly { $last } live neighbours comes alive.
       *[other] An empty cell with { $others } or { $last } live neighbours comes alive.
    }
challenges-edit = Edit
challenges-run = Run
challenges-clear = Clear
challenges-show-my-best = Show my best
challenges-board-label = Board. Arrow keys move, and Enter taps a cell.
challenges-square-is-fixed = That square cannot be changed here. Try another.
challenges-no-cells-left = You have used all { $max_cells ->
        [one] { $max_cells } cell
       *[other] { $max_cells } cells
    }. Tap one to take it away.
challenges-answer-is-ringed = The rings show one answer. Put your cells there.
challenges-nothing-drawn = Tap the board to bring some cells to life first.
challenges-running = Let’s see…
challenges-solved-with-star = You did it, and won a star!
challenges-new-best = Your best yet!
challenges-solved = You did it!
challenges-generation = Generation { $generation }
challenges-cells-used = { $used ->
        [one] { $used } cell
       *[other] { $used } cells
    } used
challenges-cells-used-of-limit = { $used } of { $max_cells ->
        [one] { $max_cells } cell
       *[other] { $max_cells } cells
    } used
challenges-zoom-out = Zoom out
challenges-zoom-in = Zoom in
challenges-last-hint-no-star = Last hint (no star)
challenges-next-hint = Next hint
challenges-hint = Hint
star-unbeatable = ★ Nobody can do better.
star-won = ★ You have the star.
star-given-up = No star after the last hint.
task-add-one = Add one cell.
task-add-any = Add as many cells as you like.
task-add-up-to = Add up to { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }.
better-fewest-cells = The fewer cells, the better.
better-most-cells = The more cells, the better.
better-quickest = The quicker, the better.
better-longest = The longer it takes, the better.
better-most-spaceships = The more spaceships, the better.
goal-still = Nothing may change, from the very start.
goal-lasts-at-least = It must keep making new shapes for { $least ->
        [one] { $least } generation
       *[other] { $least } generations
    }.
goal-lasts = It must make new shapes before it settles or dies.
goal-launches = It must send out at least { $least ->
        [one] { $least } spaceship
       *[other] { $least } spaceships
    }, and settle down.
goal-dies = Everything must die.
goal-repeats = It must change, and then all come back just as it began.
goal-travels = All of it must come back in a new place.
goal-reaches = A live cell must reach the flag’s box.
goal-stays = It must settle down, with nothing flying off.
task-time-between = That must take from { $least } to { $most ->
        [one] { $most } generation
       *[other] { $most } generations
    }.
task-time-at-least = That must take at least { $least ->
        [one] { $least } generation
       *[other] { $least } generations
    }.
task-time-within = That must happen within { $most ->
        [one] { $most } generation
       *[other] { $most } generations
    }.
outcome-still = It never changes.
outcome-repeats = It repeats every { $period ->
        [one] { $period } generation
       *[other] { $period } generations
    }.
outcome-travels = It travels, and has the same shape every { $period ->
        [one] { $period } generation
       *[other] { $period } generations
    }.
outcome-dies = Everything dies after { $at ->
        [one] { $at } generation
       *[other] { $at } generations
    }.
outcome-arrives = It gets there after { $at ->
        [one] { $at } generation
       *[other] { $at } generations
    }.
outcome-goes-on = It is still changing when the time is up.
outcome-too-large = It grows too large to follow.
star-for-fewest-cells = To win a star, use only { $star ->
        [one] { $star } cell
       *[other] { $star } cells
    }.
star-for-most-cells = To win a star, use { $star ->
        [one] { $star } cell
       *[other] { $star } cells
    }.
star-for-quickest = To win a star, do it in { $star ->
        [one] { $star } generation
       *[other] { $star } generations
    }.
star-for-longest = To win a star, make it take { $star ->
        [one] { $star } generation
       *[other] { $star } generations
    }.
star-for-most-spaceships = To win a star, send out { $star ->
        [one] { $star } spaceship
       *[other] { $star } spaceships
    }.
rule-by-name = The cells follow the rule { $rule }.
