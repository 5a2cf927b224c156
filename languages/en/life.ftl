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
life-tour-position = { $next } of { $count }
life-tour-start = Press Next to begin the tour.
life-back = Back
life-next = Next
life-draw-in-state = Draw in state { $name }
life-states = States
life-state = State
life-generation-label = Generation
life-population = Population
life-place = Place
life-open-instead = Open instead
life-put-it-away = Put it away
life-going-to-generation = Going to { $to }
life-progress = Progress
life-cancel = Cancel
life-follow-them = Follow them
life-flash-warning = This pattern flashes, so it is shown slowly.
life-allow-flashing = Allow flashing
life-rotate-left = Rotate left
life-rotate-right = Rotate right
life-flip-left-to-right = Flip left to right
life-flip-top-to-bottom = Flip top to bottom
life-birth-counts = An empty cell is born with this many neighbours
life-birth-arrangements = An empty cell is born among these
life-survival-counts = A live cell survives with this many
life-survival-arrangements = A live cell survives among these
life-arrangements = Each arrangement of neighbours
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
life-take-cells-back = Take only these cells back a generation
life-advance-cells = Advance only these cells a generation
life-step-by = Step +{ $step }
life-clear = Clear
life-undo = Undo
life-share = Share
life-patterns-and-more = Patterns and more
life-more = More
life-introduction = This is the Game of Life. Each square lives or dies by counting its neighbours.
life-about-this-pattern = About this pattern
life-rule-label = Rule
life-learn-how = Learn how
life-apply-rule = Apply { $name } to the cells on the board
life-apply = Apply
search-introduction = A soup is a square of random cells. The search runs thousands of them, and collects what they leave. Click a find to watch it form.
life-search-soups = Search soups
life-pause-the-search = Pause the search
life-start-the-search = Start the search
life-go-on-searching = Go on searching
life-copy-the-finds-link = Copy the find’s link
life-seed = Seed
life-any = Any
life-symmetry = Symmetry
search-confirm-delete = Delete this search, and its finds in the album?
life-save-the-census = Save the census
life-delete-this-search = Delete this search
life-use-every-core = Use every core
life-search-options = Search options
search-kinds = { $kinds ->
        [one] { $kinds } kind
       *[other] { $kinds } kinds
    } of object
life-census = Census
life-my-album = My album
life-show-more = Show more
life-new-in-your-album = New in your album!
album-empty = Each new kind of object will show here.
life-parts-without-input = Add parts without their input
life-my-pieces = My pieces
life-search = Search
life-gallery-search-example = Search: glider, gun, Conway…
life-gallery-no-match = No pattern matches that.
life-add-to-the-board = Add { $name } to the board
hand-let-go = Let go to place it.
hand-corner = Its corner is at x { $x }, y { $y }. Enter places it.
hand-drag-or-tap = Drag to move it. Tap it to place it.
hand-click = Click to place it.
hand-click-or-enter = Click or press Enter to place it here.
life-aim-label = Click or tap the cell for the label.
why-invitation = Click or tap a cell to see what happens to it next.
life-too-far-to-draw = Zoom in to change single cells.
hand-earlier-placed = The pattern that you held has been placed. Undo takes it back.
life-where-earlier-work-is = To find your earlier work, press More and then Kept work.
life-too-large-to-keep = This pattern is too large for the browser to keep, or for “Save all”. Before you leave, press Share and save it as a file.
life-link-copied = The link is copied.
life-link-copy-refused = The browser keeps its clipboard shut. Use Share instead.
life-post-copied = Copied. Paste it into your post.
life-post-copy-refused = The browser keeps its clipboard shut. Use “Save file” instead.
life-welcome-line = It fires little gliders for ever.
life-empty-board-line = Click or tap squares to bring them to life. Then press Play.
life-usual-line = At each step, every cell lives or dies by counting its neighbours.
life-your-board = Your board
life-out-of-sight = The cells are out of sight.
life-died-at = Everything died at generation { $generation }.
life-gestures-hint = Click or tap to draw, drag to pan, scroll or pinch to zoom.
life-everything-has-died = Everything has died.
life-is-still = Nothing is changing any more.
search-subject = Rule { $rule }, symmetry { $symmetry }, seed { $root }
search-soup-number = Soup { $number }
search-longest-lives = Longest lives, in generations
search-diehards = Diehards, which vanish in the end
life-unsettled-soups = Unsettled soups
search-rule-explodes = Under { $rule } nearly every soup explodes, so there is little to find. Try another rule.
search-census-full = This census is full, at { $count } kinds of object. Save it, and type another seed.
search-stopped = The search has stopped. { $error }
search-not-kept = The browser is not keeping this search. Save the census before you leave.
album-is-newer = Your album is from a newer version of Gridplay. Reload the page to go on with it.
album-is-damaged = The album in this browser is damaged, so new finds are not being kept. Save the census before you leave.
life-matches = Matches
life-matches-summary = The closest come first.
life-paste-brings-table = A pattern that brings its own rule table takes the place of the board. Undo goes back.
life-copied-as-rle = Copied as RLE.
life-copied-in-page-only = Copied for the Paste button only: the browser keeps its clipboard shut.
life-paste-refused = The browser keeps its clipboard shut. Press Ctrl+V to paste.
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
soup-recipe-usual = A random soup of size { $width }, from seed { $seed }.
soup-recipe = A random soup of { $width } × { $height }, density { $density }% and symmetry { $symmetry }, from seed { $seed }.
soup-recipe-catagolue = Catagolue's soup for the seed { $seed } and the symmetry { $symmetry }.
soup-title-object = { $name } from a soup
soup-title-lifespan = A soup that lasts { $count ->
        [one] { $count } generation
       *[other] { $count } generations
    }
soup-title-unsettled = An unsettled soup
