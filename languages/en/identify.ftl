### What Identify says.

verdict-named = { $kind ->
        [still] { $name }, a still life: it never changes.
        [oscillator] { $name }, an oscillator of period { $period }.
        [gun] { $name }, a gun of period { $period }.
        [puffer] { $name }, a puffer of period { $period }, moving { $heading } at { $speed }.
        [rake] { $name }, a rake of period { $period }, moving { $heading } at { $speed }.
       *[spaceship] { $name }, a spaceship of period { $period }, moving { $heading } at { $speed }.
    }
verdict-repeats = { $kind ->
        [still] A still life: it never changes.
        [oscillator] An oscillator of period { $period }.
        [gun] A gun of period { $period }.
        [puffer] A puffer of period { $period }, moving { $heading } at { $speed }.
        [rake] A rake of period { $period }, moving { $heading } at { $speed }.
       *[spaceship] A spaceship of period { $period }, moving { $heading } at { $speed }.
    }
verdict-cycles = { $kind ->
        [still] From generation { $at } it is a still life: it never changes.
        [oscillator] From generation { $at } it is an oscillator of period { $period }.
       *[spaceship] From generation { $at } it is a spaceship of period { $period }, moving { $heading } at { $speed }.
    }
verdict-heading = { $way ->
        [up] up
        [down] down
        [left] left
        [right] right
        [upleft] up and left
        [upright] up and right
        [downleft] down and left
       *[downright] down and right
    }
verdict-fires = In each period it fires { $objects }.
verdict-leaves = In each period it leaves { $objects }.
verdict-empty = There are no live cells.
verdict-has-died = It has already died, at or before generation { $at }.
verdict-dies = It dies at generation { $at }.
verdict-collection = A collection of objects that never meet: { $objects }.
verdict-has-settled = It has already settled, at or before generation { $at }, into { $objects }.
verdict-settles = It settles at generation { $at } into { $objects }.
verdict-unknown = Unknown: it was not seen to repeat, settle or die.
fact-apgcode = apgcode
fact-population = Population
fact-bounding-box = Bounding box
fact-heat = Heat
fact-mod = Mod
fact-volatility = Volatility
fact-least-rule = Least rule
fact-greatest-rule = Greatest rule
