### Simplified Chinese. Written by a language model, and not reviewed by a native speaker.

challenge-still-title = 永远不变
challenge-still-text = 点一点格子，画一个永远不变的图案，再按“运行”。细胞越多越好。
challenge-still-hint-1 = 每个活细胞都需要两个或三个活邻居。
challenge-still-hint-2 = 试试用四个细胞拼一个方块。再多画几个方块，中间留出空隙。
challenge-repeat-title = 一圈又一圈
challenge-repeat-text = 画一个图案，让它先变化，再变回你画的样子。变回来越晚越好。
challenge-repeat-hint-1 = 三个排成一排是最简单的。
challenge-repeat-hint-2 = 用两个大的实心形状，可以拼出很久才变回来的图案。
challenge-travel-title = 去旅行
challenge-travel-text = 画一个会移动的图案：它会变回你画的样子，但换了位置。图案越大越好。
challenge-travel-hint-1 = 还记得上一课的滑翔机吗？
challenge-travel-hint-2 = 滑翔机这样画：三个排成一排，在最右边那个的上方加一个，再在新加的那个的左上方加一个。
challenge-destroy-title = 消灭方块
challenge-destroy-text = 只加一个细胞，让所有细胞都死掉。越快越好。
challenge-destroy-hint-1 = 离得太远的细胞只会自己死掉。
challenge-destroy-hint-2 = 有四个邻居的活细胞会因为太挤而死掉。
challenge-stop-title = 拦住滑翔机
challenge-stop-text = 这架滑翔机正往右下方飞。在条纹区域外，用尽量少的细胞挡住它，别让任何东西飞走。
challenge-stop-hint-1 = 方块是一堵好墙。
challenge-stop-hint-2 = 单独一个细胞很快就会死掉，所以得放得很近才行。
challenge-beehive-title = 变出蜂巢
challenge-beehive-text = 蜂巢由六个细胞围成一圈，不会变化。最多画五个细胞，让它们变成一个蜂巢，不留别的东西。
challenge-beehive-hint-1 = 把细胞放在一起，让它们互相挨着。
challenge-beehive-hint-2 = 试几个很简单的形状，看看它们各会变成什么。
challenge-lights-title = 红绿灯
challenge-lights-text = 画一个图案，让它变成四个闪光灯，不留别的东西。用的细胞越少越好。
challenge-lights-hint-1 = 需要的细胞可能比你想的少。
challenge-lights-hint-2 = 五个排成一排就行。你能做得更好吗？
challenge-vanish-title = 消失魔术
challenge-vanish-text = 最多用六个细胞。它们最后必须全部死掉，但至少要坚持五代。越久越好。
challenge-vanish-hint-1 = 斜线会从两头开始变短。
challenge-vanish-hint-2 = 先画一条线，再在两头各加一个细胞。
challenge-long-life-title = 长命百岁
challenge-long-life-text = 最多用五个细胞。在稳定下来或死掉之前，让它们至少变化 100 代。
challenge-long-life-hint-1 = 把五个细胞都用上，让它们靠在一起。
challenge-long-life-hint-2 = 两边一样的形状很快就会稳定下来。试试两边不一样的。
challenge-launch-title = 舰队出发
challenge-launch-text = 最多用七个细胞，画一个会炸开的图案，让它至少发射两艘飞船。
challenge-launch-hint-1 = 活得久的图案会放出滑翔机。
challenge-launch-hint-2 = 从你在“长命百岁”里的答案开始试试。
challenge-hive-title = 消灭蜂巢
challenge-hive-text = 一个细胞消灭不了蜂巢。加两个，让所有细胞都死掉。越快越好。
challenge-hive-hint-1 = 你的两个细胞不一定要挨在一起。
challenge-hive-hint-2 = 最快的办法是进攻蜂巢的一头。
challenge-lights-out-title = 把灯熄灭
challenge-lights-out-text = 最多加两个细胞，让四个闪光灯全部消失。越快越好。
challenge-lights-out-hint-1 = 一个细胞可以同时打乱两个闪光灯。
challenge-lights-out-hint-2 = 试试这一圈上相对的两个角。
challenge-mend-ship-title = 修好飞船
challenge-mend-ship-text = 这艘飞船少了几个细胞。最多加三个，让它重新飞起来。
challenge-mend-ship-hint-1 = 它的底边应该是完整的一排，中间不断开。
challenge-mend-ship-hint-2 = 还少一个细胞，那是船头，就在右侧那条边的左上方。
challenge-fifteen-title = 修好时钟
challenge-fifteen-text = 这个振荡器本来每 15 代重复一次。最多加三个细胞，把它修好。
challenge-fifteen-hint-1 = 它本来左右两边是一样的。
challenge-fifteen-hint-2 = 它本来上下两边也是一样的。
challenge-hold-title = 不许动
challenge-hold-text = 这条线会越来越短，最后消失。最多加四个细胞，让它一点也不变。
challenge-hold-hint-1 = 只有线的两头有危险。
challenge-hold-hint-2 = 在两头各用两个细胞做一个小钩子。
challenge-honey-title = 养蜂场
challenge-honey-text = 给方块最多加三个细胞，让它变成四个蜂巢，不留别的东西。加得越少越好。
challenge-honey-hint-1 = 它要先长一会儿，才会分成四个。
challenge-honey-hint-2 = 你的细胞不挨着方块也能起作用。
challenge-boat-title = 小船起飞
challenge-boat-text = 给这只小船最多加三个细胞，让它变成一架滑翔机，不留别的东西。加得越少越好。
challenge-boat-hint-1 = 滑翔机有五个细胞，小船也有五个。
challenge-boat-hint-2 = 试试在小船里面放一个细胞。
challenge-catch-title = 抓住滑翔机
challenge-catch-text = 在条纹区域外加一两个细胞，让滑翔机变成一只小船，不留别的东西。加得越少越好。
challenge-catch-hint-1 = 小船就是上一个挑战里那个有五个细胞的形状。
challenge-catch-hint-2 = 孤单的细胞马上就会死掉，但它能先帮另一个细胞诞生。
challenge-deliver-title = 特快专递
challenge-deliver-text = 在框里最多画五个细胞，让一个活细胞在 100 代以内到达小旗。越快越好。
challenge-deliver-hint-1 = 哪个图案有五个细胞，还会走路？
challenge-deliver-hint-2 = 从离小旗最近的地方出发，把滑翔机的每种形状都试一试。
challenge-wake-title = 叫醒面包
challenge-wake-text = 给这个面包最多加两个细胞，让它至少变化 100 代。越久越好。
challenge-wake-hint-1 = 只要放对地方，一个细胞就能让它变化 100 代。
challenge-wake-hint-2 = 最好的办法是从两边进攻。
not-yet = 还没成功。
goal-becomes = 它必须变成 { $objects }，不留别的东西。
outcome-settles = { $at ->
        [0] 它现在是：{ $objects }。
       *[other] 过了 { $at } 代，它变成了：{ $objects }。
    }
objects-named = { $kind ->
        [block] { $count } 个方块
        [blinker] { $count } 个闪光灯
        [glider] { $count } 架滑翔机
        [beehive] { $count } 个蜂巢
        [boat] { $count } 只小船
       *[other] { $count } 个 { $name }
    }
objects-repeating = 一个不断重复的图案
objects-counted = { $ships ->
        [0] { $shapes } 个形状
       *[other] { $shapes ->
            [0] { $ships } 艘飞船
           *[other] { $shapes } 个形状和 { $ships } 艘飞船
        }
    }
score-is = { $unit ->
        [generation] 成绩是 { $score } 代。
        [spaceship] 成绩是 { $score } 艘飞船。
       *[cell] 成绩是 { $score } 个细胞。
    }
score-best = { $unit ->
        [generation] 你的最好成绩是 { $score } 代。
        [spaceship] 你的最好成绩是 { $score } 艘飞船。
       *[cell] 你的最好成绩是 { $score } 个细胞。
    }
rule-neighbours = 一个细胞的邻居，就是挨着它的 { $count } 个细胞。
rule-survival = { $choices ->
        [0] 活细胞正好有 { $last } 个活邻居，就继续活着，否则就会死掉。
       *[other] 活细胞有 { $others } 或 { $last } 个活邻居，就继续活着，否则就会死掉。
    }
rule-birth = { $choices ->
        [0] 空细胞正好有 { $last } 个活邻居，就会活过来。
       *[other] 空细胞有 { $others } 或 { $last } 个活邻居，就会活过来。
    }
challenges-edit = 修改
challenges-run = 运行
challenges-clear = 清空
challenges-show-my-best = 我的最佳答案
challenges-board-label = 棋盘。用方向键移动，按 Enter 点一个细胞。
challenges-square-is-fixed = 这个格子不能改。换一个试试。
challenges-no-cells-left = { $max_cells } 个细胞已经用完了。点其中一个，就能把它拿走。
challenges-answer-is-ringed = 圆圈标出了一种答案。把细胞放到那里吧。
challenges-nothing-drawn = 先点一点棋盘，让一些细胞活过来。
challenges-running = 来看看……
challenges-solved-with-star = 你成功了，还得到一颗星星！
challenges-new-best = 这是你目前最好的成绩！
challenges-solved = 你成功了！
challenges-generation = 第 { $generation } 代
challenges-cells-used = 已用 { $used } 个细胞
challenges-cells-used-of-limit = 已用 { $used }/{ $max_cells } 个细胞
challenges-zoom-out = 缩小
challenges-zoom-in = 放大
challenges-last-hint-no-star = 最后的提示（不得星）
challenges-next-hint = 下一条提示
challenges-hint = 提示
star-unbeatable = ★ 没有人能做得更好了。
star-won = ★ 你已经得到星星了。
star-given-up = 看过最后的提示，就得不到星星了。
task-add-one = 加一个细胞。
task-add-any = 想加多少细胞都可以。
task-add-up-to = 最多加 { $cells } 个细胞。
better-fewest-cells = 细胞越少越好。
better-most-cells = 细胞越多越好。
better-quickest = 越快越好。
better-longest = 越久越好。
better-most-spaceships = 飞船越多越好。
goal-still = 从一开始就不能有任何变化。
goal-lasts-at-least = 它必须连续 { $least } 代变出新形状。
goal-lasts = 在稳定下来或死掉之前，它必须变出新形状。
goal-launches = 它必须至少发射 { $least } 艘飞船，然后稳定下来。
goal-dies = 所有细胞都必须死掉。
goal-repeats = 它必须先变化，再完全变回一开始的样子。
goal-travels = 整个图案必须在新的位置变回原样。
goal-reaches = 必须有一个活细胞到达小旗所在的框。
goal-stays = 它必须稳定下来，不能有东西飞走。
task-time-between = 最少要用 { $least } 代，最多 { $most } 代。
task-time-at-least = 至少要用 { $least } 代。
task-time-within = 必须在 { $most } 代以内完成。
outcome-still = 它永远不变。
outcome-repeats = 它每 { $period } 代重复一次。
outcome-travels = 它会移动，每 { $period } 代变回原来的形状。
outcome-dies = 过了 { $at } 代，所有细胞都死掉了。
outcome-arrives = 过了 { $at } 代，它到达了那里。
outcome-goes-on = 时间到了，它还在变化。
outcome-too-large = 它长得太大，算不下去了。
star-for-fewest-cells = 想得到星星，只能用 { $star } 个细胞。
star-for-most-cells = 想得到星星，要用上 { $star } 个细胞。
star-for-quickest = 想得到星星，要在 { $star } 代以内完成。
star-for-longest = 想得到星星，要坚持 { $star } 代。
star-for-most-spaceships = 想得到星星，要发射 { $star } 艘飞船。
rule-by-name = 这些细胞遵守的规则是 { $rule }。
