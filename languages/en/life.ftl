### The Life board: its bar, Why?, the gallery’s groups and the album.

# The Why? tool. A translation may choose by $fate first, and write each sentence whole.
why-count = This { $fate ->
        [stays-empty] empty
        [birth] empty
       *[other] live
    } cell has { $count ->
        [one] { $count } live neighbour
       *[other] { $count } live neighbours
    }{ $arranged ->
        [lettered] { " " }in the arrangement { $count }{ $letter }
        [unlettered] { " " }in this arrangement
       *[anyhow] { "" }
    }, { $fate ->
        [stays-empty] so it stays empty
        [birth] so it comes alive: birth
        [survival] so it stays alive: survival
        [underpopulation] too few, so it dies: underpopulation
        [overpopulation] too many, so it dies: overpopulation
       *[death] and under this rule it dies
    }.
why-range = Within a range of { $range }, this { $fate ->
        [stays-empty] empty
        [birth] empty
       *[other] live
    } cell counts { $total }{ $itself ->
        [true] , with itself
       *[false] { "" }
    }, { $fate ->
        [stays-empty] so it stays empty
        [birth] so it comes alive: birth
        [survival] so it stays alive: survival
        [underpopulation] too few, so it dies: underpopulation
        [overpopulation] too many, so it dies: overpopulation
       *[death] and under this rule it dies
    }.
why-wall = This cell is a wall: it is never born, and it kills its live neighbours.
why-beside-wall = This live cell is beside a wall, so it dies.
why-dying = This cell is dying, in state { $state }, and no longer counts as a neighbour. { $next ->
        [0] Whatever is round it, it is gone next.
       *[other] Whatever is round it, it goes on to state { $next } next.
    }
why-state = This cell is in state { $state }.
why-group = { $count } in state { $state }
why-neighbours = { $kinds ->
        [0] Its neighbours: all in state 0.
       *[other] Its neighbours: { $groups }.
    }
why-table-changes = { $line ->
        [0] By the table, it goes to state { $next }.
       *[other] By line { $line } of the table, it goes to state { $next }.
    }
why-table-keeps = { $line ->
        [0] By the table, it stays as it is.
       *[other] By line { $line } of the table, it stays as it is.
    }
why-fades = It fades through the dying states first.
why-becomes = It goes to state { $state }.
tool-pan = Pan
tool-draw = Draw
tool-erase = Erase
tool-select = Select
tool-why = Why?
cursor-empty = x { $x }, y { $y }: empty.
cursor-alive = x { $x }, y { $y }: alive.
cursor-state = x { $x }, y { $y }: state { $state }.
cursor-selection = { $width } × { $height } selected.
canvas-keys-edit = Arrow keys move, Enter draws, Space plays.
canvas-keys-view = Arrow keys move, Space plays.
canvas-name = Life board
# The name that a screen reader gives the canvas. $name may be a writer's own description.
canvas-name-and-keys = { $name }. { $keys }
hand-generations-back = { $count ->
        [one] { $count } generation
       *[other] { $count } generations
    } back
hand-generations-on = { $count ->
        [one] { $count } generation
       *[other] { $count } generations
    } on
# How often an object in the album has turned up.
album-rarity = { $rarity ->
        [common] Common
        [uncommon] Uncommon
        [rare] Rare
       *[very-rare] Very rare
    }: { $interval ->
        [0] { $each } in a soup
        [1] { $each } in a soup
       *[other] 1 in { $interval } soups
    }
search-progress = { $soups ->
        [one] { $soups } soup
       *[other] { $soups } soups
    }, { $rate } a second on { $cores ->
        [one] { $cores } core
       *[other] { $cores } cores
    }
group-spaceships-title = Spaceships
group-spaceships-summary = They travel across the board.
group-guns-title = Guns
group-guns-summary = They fire spaceships for ever.
group-oscillators-title = Oscillators
group-oscillators-summary = They repeat, over and over.
group-methuselahs-title = Methuselahs
group-methuselahs-summary = They start tiny and last long.
group-puffers-title = Puffers
group-puffers-summary = They leave a mess as they go.
group-rakes-title = Rakes
group-rakes-summary = They fire gliders as they go.
group-spacefillers-title = Spacefillers and breeders
group-spacefillers-summary = They grow faster and faster.
group-reflectors-title = Reflectors
group-reflectors-summary = They send a glider another way.
group-eaters-title = Eaters
group-eaters-summary = They swallow what hits them.
group-herschel-conduits-title = Herschel conduits
group-herschel-conduits-summary = They pass a signal along.
group-glider-syntheses-title = Glider syntheses
group-glider-syntheses-summary = Gliders crash and build something.
group-still-lifes-title = Still lifes
group-still-lifes-summary = They never change.
life-done = Done
life-step-back = Step back
life-fit = Fit
life-step = Step
life-reset = Reset
life-zoom-out = Zoom out
life-zoom-in = Zoom in
life-timeline = Timeline
life-generation = Generation { $generation }
life-rule = Rule { $rule }
life-born-with = Born with
life-survives-with = Survives with
life-pause = Pause
life-play = Play
life-max = Max
life-speed = Speed
life-of = { $next } of { $count }
life-press-next-to-begin = Press Next to begin the tour.
life-back = Back
life-next = Next
life-draw-in-state = Draw in state { $name }
life-states = States
life-state = State
life-generation-2 = Generation
life-population = Population
life-place = Place
life-open-instead = Open instead
life-put-it-away = Put it away
life-going-to = Going to { $to }
life-progress = Progress
life-cancel = Cancel
life-follow-them = Follow them
life-this-pattern-flashes-so = This pattern flashes, so it is shown slowly.
life-allow-flashing = Allow flashing
life-rotate-left = Rotate left
life-rotate-right = Rotate right
life-flip-left-to-right = Flip left to right
life-flip-top-to-bottom = Flip top to bottom
life-an-empty-cell-is = An empty cell is born with this many neighbours
life-an-empty-cell-is-born = An empty cell is born among these
life-a-live-cell-survives = A live cell survives with this many
life-a-live-cell-survives-among = A live cell survives among these
life-each-arrangement-of-neighbours = Each arrangement of neighbours
life-freehand = Freehand
life-line = Line
life-rectangle = Rectangle
life-flood-fill = Flood fill
life-nudge-left = Nudge left
life-nudge-up = Nudge up
life-nudge-down = Nudge down
life-nudge-right = Nudge right
life-box = Box
life-lasso = Lasso
life-add = Add
life-preview = Preview
life-edit = Edit…
life-take-only-these-cells = Take only these cells back a generation
life-advance-only-these-cells = Advance only these cells a generation
life-step-2 = Step +{ $step }
life-clear = Clear
life-undo = Undo
life-share = Share
life-patterns-and-more = Patterns and more
life-more = More
life-this-is-the-game = This is the Game of Life. Each square lives or dies by counting its neighbours.
life-about-this-pattern = About this pattern
life-rule-2 = Rule
life-learn-how = Learn how
life-apply-to-the-cells = Apply { $name } to the cells on the board
life-apply = Apply
life-a-soup-is-a = A soup is a square of random cells. The search runs thousands of them, and collects what they leave. Click a find to watch it form.
life-search-soups = Search soups
life-pause-the-search = Pause the search
life-start-the-search = Start the search
life-go-on-searching = Go on searching
life-copy-the-finds-link = Copy the find’s link
life-seed = Seed
life-any = Any
life-symmetry = Symmetry
life-delete-this-search-and = Delete this search, and its finds in the album?
life-save-the-census = Save the census
life-delete-this-search = Delete this search
life-use-every-core = Use every core
life-search-options = Search options
life-of-object = { $kinds ->
        [one] { $kinds } kind
       *[other] { $kinds } kinds
    } of object
life-census = Census
life-my-album = My album
life-show-more = Show more
life-new-in-your-album = New in your album!
life-each-new-kind-of = Each new kind of object will show here.
life-add-parts-without-their = Add parts without their input
life-my-pieces = My pieces
life-search = Search
life-search-glider-gun-conway = Search: glider, gun, Conway…
life-no-pattern-matches-that = No pattern matches that.
life-add-to-the-board = Add { $name } to the board
life-let-go-to-place = Let go to place it.
life-its-corner-is-at = Its corner is at x { $x }, y { $y }. Enter places it.
life-drag-to-move-it = Drag to move it. Tap it to place it.
life-click-to-place-it = Click to place it.
life-click-or-press-enter = Click or press Enter to place it here.
life-click-or-tap-the = Click or tap the cell for the label.
life-click-or-tap-a = Click or tap a cell to see what happens to it next.
life-zoom-in-to-change = Zoom in to change single cells.
life-the-pattern-that-you = The pattern that you held has been placed. Undo takes it back.
life-to-find-your-earlier = To find your earlier work, press More and then Kept work.
life-this-pattern-is-too = This pattern is too large for the browser to keep, or for “Save all”. Before you leave, press Share and save it as a file.
life-the-link-is-copied = The link is copied.
life-the-browser-keeps-its = The browser keeps its clipboard shut. Use Share instead.
life-copied-paste-it-into = Copied. Paste it into your post.
life-the-browser-keeps-its-clipboard = The browser keeps its clipboard shut. Use “Save file” instead.
life-it-fires-little-gliders = It fires little gliders for ever.
life-click-or-tap-squares = Click or tap squares to bring them to life. Then press Play.
life-at-each-step-every = At each step, every cell lives or dies by counting its neighbours.
life-your-board = Your board
life-the-cells-are-out = The cells are out of sight.
life-everything-died-at-generation = Everything died at generation { $generation }.
life-click-or-tap-to = Click or tap to draw, drag to pan, scroll or pinch to zoom.
life-everything-has-died = Everything has died.
life-nothing-is-changing-any = Nothing is changing any more.
life-rule-symmetry-seed = Rule { $rule }, symmetry { $symmetry }, seed { $root }
life-soup = Soup { $number }
life-longest-lives-in-generations = Longest lives, in generations
life-diehards-which-vanish-in = Diehards, which vanish in the end
life-unsettled-soups = Unsettled soups
life-under-nearly-every-soup = Under { $rule } nearly every soup explodes, so there is little to find. Try another rule.
life-this-census-is-full = This census is full, at { $count } kinds of object. Save it, and type another seed.
life-the-search-has-stopped = The search has stopped. { $error }
life-the-browser-is-not = The browser is not keeping this search. Save the census before you leave.
life-your-album-is-from = Your album is from a newer version of Gridplay. Reload the page to go on with it.
life-the-album-in-this = The album in this browser is damaged, so new finds are not being kept. Save the census before you leave.
life-matches = Matches
life-the-closest-come-first = The closest come first.
life-a-pattern-that-brings = A pattern that brings its own rule table takes the place of the board. Undo goes back.
life-copied-as-rle = Copied as RLE.
life-copied-for-the-paste = Copied for the Paste button only: the browser keeps its clipboard shut.
life-the-browser-keeps-its-clipboard-shut = The browser keeps its clipboard shut. Press Ctrl+V to paste.
life-pixels-a-cell = { $count ->
        [one] { $count } pixel a cell
       *[other] { $count } pixels a cell
    }
life-cells-a-pixel = { $count ->
        [one] { $count } cell a pixel
       *[other] { $count } cells a pixel
    }
life-engine-restarted = The engine stopped and has been started again, with your pattern.
life-engine-restarted-earlier = The engine stopped and has been started again. Your pattern is back at an earlier moment.
search-elsewhere = Your last search, under { $rule }, is kept. To see it again, give the board that rule.
