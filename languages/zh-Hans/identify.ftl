### What Identify says.

verdict-named = { $kind ->
        [still] { $name }，静物：它永远不变。
        [oscillator] { $name }，周期为 { $period } 的振荡器。
        [gun] { $name }，周期为 { $period } 的枪。
        [puffer] { $name }，周期为 { $period } 的喷烟车，以 { $speed } 的速度{ $heading }移动。
        [rake] { $name }，周期为 { $period } 的耙子，以 { $speed } 的速度{ $heading }移动。
       *[spaceship] { $name }，周期为 { $period } 的飞船，以 { $speed } 的速度{ $heading }移动。
    }
verdict-repeats = { $kind ->
        [still] 静物：它永远不变。
        [oscillator] 周期为 { $period } 的振荡器。
        [gun] 周期为 { $period } 的枪。
        [puffer] 周期为 { $period } 的喷烟车，以 { $speed } 的速度{ $heading }移动。
        [rake] 周期为 { $period } 的耙子，以 { $speed } 的速度{ $heading }移动。
       *[spaceship] 周期为 { $period } 的飞船，以 { $speed } 的速度{ $heading }移动。
    }
verdict-cycles = { $kind ->
        [still] 从第 { $at } 代起，它是静物，永远不变。
        [oscillator] 从第 { $at } 代起，它是周期为 { $period } 的振荡器。
       *[spaceship] 从第 { $at } 代起，它是周期为 { $period } 的飞船，以 { $speed } 的速度{ $heading }移动。
    }
verdict-heading = { $way ->
        [up] 向上
        [down] 向下
        [left] 向左
        [right] 向右
        [upleft] 向左上
        [upright] 向右上
        [downleft] 向左下
       *[downright] 向右下
    }
verdict-fires = 每个周期发射 { $objects }。
verdict-leaves = 每个周期留下 { $objects }。
verdict-empty = 没有活细胞。
verdict-has-died = 它已经消亡了，时间不晚于第 { $at } 代。
verdict-dies = 它在第 { $at } 代消亡。
verdict-collection = 一组永不相遇的物体：{ $objects }。
verdict-has-settled = 它已经稳定下来，时间不晚于第 { $at } 代，留下 { $objects }。
verdict-settles = 它在第 { $at } 代稳定下来，留下 { $objects }。
verdict-unknown = 未知：没有看到它重复、稳定或消亡。
fact-apgcode = apgcode
fact-population = 细胞数
fact-bounding-box = 包围框
fact-heat = 热度
fact-mod = 模周期
fact-volatility = 易变度
fact-least-rule = 最小规则
fact-greatest-rule = 最大规则
