### Simplified Chinese. Written by a language model, and not reviewed by a native speaker.

score-wins = { $player } 赢
score-draw = 平局
score-unknown = 未知
score-no-win-in-sight = 看不出谁赢
score-no-win-seen = 没看到 { $player } 赢
score-cannot-win = { $player } 赢不了
label-unseen = 没看到
label-unseen-win = 没看到：{ $player } 赢
label-pruned = 已剪枝
label-too-far = 太远看不到
label-mirror = 镜像
label-skipped = 已跳过
board-rows = 各行：{ $rows }。
between-board-rows = { "；" }
tree-passed-up = “{ $score }”传到了上一层。{ $best ->
        [win] 到目前为止，{ $player } 在这里找到的最好结果是赢。
        [safe] 到目前为止，{ $player } 在这里找到的最好结果是一步看起来安全的棋。
        [draw] 到目前为止，{ $player } 在这里找到的最好结果是平局。
       *[loss] 到目前为止，{ $player } 在这里找到的最好结果是输。
    }
tree-truth = 一直看到结局就会发现，{ $player } 走这一步{ $value ->
        [win] { $moves ->
            [0] 会赢
           *[other] 会在 { $moves } 步内赢
        }
        [lose] { $moves ->
            [0] 会输
           *[other] 会在 { $moves } 步内输
        }
       *[draw] 会得到平局
    }。这次搜索没有看那么远。
search-depth = 往前看 { $depth } 步
search-pruning = 剪枝
search-ordering = 排序
search-mirrors = 镜像
search-memory = 记忆
search-plain = 不用捷径
look-ahead-moves = { $moves } 步
tree-name-and-keys = 博弈树。按左右方向键在同一层移动，按下方向键进入这个棋盘的走法，按上方向键返回。
tree-best-move = 这是最好的一步。
tree-pause = 暂停
tree-play = 运行
tree-step = 单步
tree-finish = 算到底
tree-start-the-search-again = 重新搜索
tree-back-to-the-game = 回到棋局
tree-back = 返回
tree-zoom-out = 缩小
tree-zoom-in = 放大
tree-positions-looked-at = 看过的局面：
tree-positions-in-each-search = 每次搜索看过的局面
tree-to-the-end = 直到结局
tree-shortcuts = 捷径
tree-pruning = 剪枝
tree-move-ordering = 走法排序
tree-mirror-images = 镜像
tree-memory = 记忆
tree-look-ahead = 往前看
tree-close = 收起
tree-open = 展开
tree-the-chosen-board = 选中的棋盘
tree-open-deeper = 继续展开
tree-play-from-here = 从这里下
tree-search-from-here = 从这里搜索
tree-back-a-move = 后退一步
tree-too-many-boards = 这样会展开超过 4,000 个棋盘。请先收起一个分支。
tree-searching = 正在搜索……
tree-too-large = 这棵树太大，没法全部搜索。请打开“剪枝”，或者少往前看几步，或者选一个棋盘再按“从这里搜索”。
tree-introduction = 轮到 { $player } 了。电脑会试遍每种走法，还有对方的每种应对。按“单步”看看吧。
tree-game-over = 这一局结束了。按“后退一步”，看看是怎么下成这样的。
tree-trying-move = 如果 { $player } 下在第 { $row } 行第 { $column } 列，会怎么样？
tree-skipping-mirror = 下在第 { $row } 行第 { $column } 列，得到的只是一个试过的棋盘的镜像，所以跳过。
tree-not-reached = 还没有搜索到这里。
tree-in-progress = 正在搜索这个棋盘。
tree-not-needed = 搜索时不需要看这里。
tree-mirrored = 这是前面一个棋盘的镜像，所以分数相同：{ $worth }。
tree-remembered = 别的走法也到过这个棋盘，所以电脑记得它的分数：{ $worth }。
tree-depth-limit = 电脑最远只看到这里。还没有人赢，所以它把这里算作平局。
tree-won = { $player } 连成了一线，所以这一局到此结束：{ $worth }。
tree-drawn = 棋盘满了，所以这一局到此结束：平局。
tree-all-moves-weighed = { $player } 比较了这里的每种走法，挑出最好的一种。所以这个棋盘的分数是：{ $worth }。
tree-pruned-by-win = { $own } 找到了赢法，没有比这更好的了，所以这里剩下的走法不会影响结果。
tree-pruned-by-safe-move = { $other } 在上面已经有一步安全的棋，这里不会有对 { $other } 更好的走法。所以这里剩下的走法不会影响结果。
tree-pruned-by-draw = { $other } 在上面已经能得到平局，而 { $own } 在这里至少能得到平局。所以这里剩下的走法不会影响结果。
tree-cost = 一共看了 { $positions } 个局面。
tree-beyond-depth-limit = 电脑没有往前看这么远，所以它没见过这个棋盘。
tree-result-win = { $player } 下在第 { $row } 行第 { $column } 列就能赢。
tree-result-safe = { $player } 没看到赢法，就下在看起来安全的第 { $row } 行第 { $column } 列。
tree-result-draw = 如果双方都不出错，就是平局。{ $player } 可以下在第 { $row } 行第 { $column } 列。
tree-result-loss = 不管 { $player } 怎么走，{ $opponent } 都能赢。
tree-done = 搜索完成，一共看了 { $positions } 个局面。
tree-never-looked-at = 电脑没有看过这个棋盘。原因在它上面的那个棋盘里。
tree-try-pruning = 现在打开“剪枝”，看看局面的数量会少多少。
