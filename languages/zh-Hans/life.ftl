### Simplified Chinese. Written by a language model, and not reviewed by a native speaker.

why-count = 这个{ $fate ->
        [stays-empty] 空
        [birth] 空
       *[other] 活
    }细胞有 { $count } 个活邻居{ $arranged ->
        [lettered] （排列方式是 { $count }{ $letter }）
        [unlettered] （排成现在这样）
       *[anyhow] { "" }
    }，{ $fate ->
        [stays-empty] 所以它还是空的。
        [birth] 所以它会活过来，这叫“诞生”。
        [survival] 所以它继续活着，这叫“存活”。
        [underpopulation] 太少了，所以它会因为孤单而死掉。
        [overpopulation] 太多了，所以它会因为拥挤而死掉。
       *[death] 按照这条规则，它会死掉。
    }
why-range = 这个{ $fate ->
        [stays-empty] 空
        [birth] 空
       *[other] 活
    }细胞在 { $range } 格的范围内数到的总数是 { $total }{ $itself ->
        [true] （包括它自己）
       *[false] { "" }
    }，{ $fate ->
        [stays-empty] 所以它还是空的。
        [birth] 所以它会活过来，这叫“诞生”。
        [survival] 所以它继续活着，这叫“存活”。
        [underpopulation] 太少了，所以它会因为孤单而死掉。
        [overpopulation] 太多了，所以它会因为拥挤而死掉。
       *[death] 按照这条规则，它会死掉。
    }
why-wall = 这个细胞是一堵墙：它永远不会活过来，还会让它的活邻居死掉。
why-beside-wall = 这个活细胞挨着墙，所以它会死掉。
why-dying = 这个细胞正在死去，处于状态 { $state }，已经不算邻居了。{ $next ->
        [0] 不管周围有什么，它下一代都会消失。
       *[other] 不管周围有什么，它下一代都会变成状态 { $next }。
    }
why-state = 这个细胞处于状态 { $state }。
why-group = { $count } 个处于状态 { $state }
why-neighbours = { $kinds ->
        [0] 它的邻居全都处于状态 0。
       *[other] 它的邻居：{ $groups }。
    }
why-table-changes = { $line ->
        [0] 按照规则表，它会变成状态 { $next }。
       *[other] 按照规则表第 { $line } 行，它会变成状态 { $next }。
    }
why-table-keeps = { $line ->
        [0] 按照规则表，它保持不变。
       *[other] 按照规则表第 { $line } 行，它保持不变。
    }
why-fades = 它会先经过正在死去的状态，慢慢消失。
why-becomes = 它会变成状态 { $state }。
tool-pan = 平移
tool-draw = 画笔
tool-erase = 橡皮
tool-select = 选择
tool-why = 为什么
cursor-empty = x { $x }，y { $y }：空的。
cursor-alive = x { $x }，y { $y }：活的。
cursor-state = x { $x }，y { $y }：状态 { $state }。
cursor-selection = 已选中 { $width } × { $height }。
canvas-keys-edit = 用方向键移动，按 Enter 画细胞，按空格键运行。
canvas-keys-view = 用方向键移动，按空格键运行。
canvas-name = 生命游戏棋盘
canvas-name-and-keys = { $name }。{ $keys }
hand-generations-back = 后退 { $count } 代
hand-generations-on = 前进 { $count } 代
album-rarity = { $rarity ->
        [common] 常见
        [uncommon] 少见
        [rare] 稀有
       *[very-rare] 非常稀有
    }：{ $interval ->
        [0] 每份随机汤里有 { $each } 个
        [1] 每份随机汤里有 { $each } 个
       *[other] 每 { $interval } 份随机汤里有 1 个
    }
search-progress = { $soups } 份随机汤，每秒 { $rate } 份，使用 { $cores } 个核心
group-spaceships-title = 飞船
group-spaceships-summary = 它们在棋盘上旅行。
group-guns-title = 枪
group-guns-summary = 它们不停地发射飞船。
group-oscillators-title = 振荡器
group-oscillators-summary = 它们一遍又一遍地重复。
group-methuselahs-title = 长寿图案
group-methuselahs-summary = 它们开始时很小，却能变化很久。
group-puffers-title = 喷烟车
group-puffers-summary = 它们边走边留下一堆东西。
group-rakes-title = 耙子
group-rakes-summary = 它们边走边发射滑翔机。
group-spacefillers-title = 填充器和繁殖器
group-spacefillers-summary = 它们越长越快。
group-reflectors-title = 反射器
group-reflectors-summary = 它们让滑翔机改变方向。
group-eaters-title = 吞噬者
group-eaters-summary = 它们会吞掉撞上来的东西。
group-herschel-conduits-title = 赫歇尔管道
group-herschel-conduits-summary = 它们把信号传下去。
group-glider-syntheses-title = 滑翔机合成
group-glider-syntheses-summary = 滑翔机撞在一起，造出新东西。
group-still-lifes-title = 静物
group-still-lifes-summary = 它们永远不变。
life-done = 完成
life-step-back = 后退一步
life-fit = 看全图
life-step = 单步
life-reset = 重置
life-zoom-out = 缩小
life-zoom-in = 放大
life-timeline = 时间轴
life-generation = 第 { $generation } 代
life-rule = 规则 { $rule }
life-born-with = 诞生条件
life-survives-with = 存活条件
life-pause = 暂停
life-play = 运行
life-max = 最快
life-speed = 速度
life-tour-position = { $next }/{ $count }
life-tour-start = 按“下一步”开始参观。
life-back = 后退
life-next = 下一步
life-draw-in-state = 用状态 { $name } 来画
life-states = 状态
life-state = 状态
life-generation-label = 世代
life-population = 细胞数
life-place = 放下
life-open-instead = 单独打开
life-put-it-away = 收起来
life-going-to-generation = 正在前往第 { $to } 代
life-progress = 进度
life-cancel = 取消
life-follow-them = 跟随它们
life-flash-warning = 这个图案会闪烁，所以放慢了速度。
life-allow-flashing = 允许闪烁
life-rotate-left = 向左旋转
life-rotate-right = 向右旋转
life-flip-left-to-right = 左右翻转
life-flip-top-to-bottom = 上下翻转
life-birth-counts = 空细胞有这么多邻居时会活过来
life-birth-arrangements = 空细胞的邻居这样排列时会活过来
life-survival-counts = 活细胞有这么多邻居时会继续活着
life-survival-arrangements = 活细胞的邻居这样排列时会继续活着
life-arrangements = 邻居的各种排列方式
life-freehand = 随手画
life-line = 直线
life-rectangle = 长方形
life-flood-fill = 油漆桶
life-nudge-left = 左移一点
life-nudge-up = 上移一点
life-nudge-down = 下移一点
life-nudge-right = 右移一点
life-box = 框选
life-lasso = 套索
life-add = 添加
life-preview = 预览
life-edit = 编辑…
life-take-cells-back = 只让这些细胞后退一代
life-advance-cells = 只让这些细胞前进一代
life-step-by = 单步 +{ $step }
life-clear = 清空
life-undo = 撤销
life-share = 分享
life-patterns-and-more = 图案和更多功能
life-more = 更多
life-introduction = 这是生命游戏。每个格子里的细胞是活是死，要看它有几个活邻居。
life-about-this-pattern = 关于这个图案
life-rule-label = 规则
life-learn-how = 学学怎么玩
life-apply-rule = 把“{ $name }”应用到棋盘上的细胞
life-apply = 应用
search-introduction = 在一个正方形里随机撒上细胞，就是一份“随机汤”。搜索会运行成千上万份随机汤，收集它们留下的东西。点一下找到的物体，看看它是怎样形成的。
life-search-soups = 搜索随机汤
life-pause-the-search = 暂停搜索
life-start-the-search = 开始搜索
life-go-on-searching = 继续搜索
life-copy-the-finds-link = 复制这个发现的链接
life-seed = 种子
life-any = 任意
life-symmetry = 对称方式
search-confirm-delete = 要删除这次搜索，以及它收进图鉴的发现吗？
life-save-the-census = 保存统计表
life-delete-this-search = 删除这次搜索
life-use-every-core = 使用所有核心
life-search-options = 搜索选项
search-kinds = { $kinds } 种物体
life-census = 统计表
life-my-album = 我的图鉴
life-show-more = 显示更多
life-new-in-your-album = 你的图鉴有新发现！
album-empty = 每种新物体都会显示在这里。
life-parts-without-input = 添加零件时不带输入信号
life-my-pieces = 我的零件
life-search = 搜索
life-gallery-search-example = 搜索：滑翔机、飞船……
life-gallery-no-match = 没有找到这样的图案。试试别的名称，或者英文名称，比如 glider。
life-add-to-the-board = 把“{ $name }”添加到棋盘
hand-let-go = 松开就能放下。
hand-corner = 它的角在 x { $x }，y { $y }。按 Enter 放下。
hand-drag-or-tap = 拖动它来移动，点它一下就能放下。
hand-click = 点击就能放下。
hand-click-or-enter = 点击或按 Enter，把它放在这里。
life-aim-label = 点一下要加标签的细胞。
why-invitation = 点一个细胞，看看它接下来会怎么样。
life-too-far-to-draw = 放大后才能修改单个细胞。
hand-earlier-placed = 你拿着的图案已经放下了。按“撤销”可以收回。
life-where-earlier-work-is = 想找以前的作品，请先按“更多”，再按“已存作品”。
life-too-large-to-keep = 这个图案太大了，浏览器存不下，也不能用“全部保存”。离开前请按“分享”，把它保存成文件。
life-link-copied = 链接已复制。
life-link-copy-refused = 浏览器不让使用剪贴板。请改用“分享”。
life-post-copied = 已复制。把它粘贴到你的帖子里吧。
life-post-copy-refused = 浏览器不让使用剪贴板。请改用“保存文件”。
life-welcome-line = 它会不停地发射小滑翔机。
life-empty-board-line = 点一点格子，让里面的细胞活过来。然后按“运行”。
life-usual-line = 每一代，细胞是活是死，都要看它有几个活邻居。
life-your-board = 你的棋盘
life-out-of-sight = 细胞在画面外面。
life-died-at = 到第 { $generation } 代，所有细胞都死掉了。
life-gestures-hint = 点一下画细胞，拖动来平移，用滚轮或者两根手指来缩放。
life-everything-has-died = 所有细胞都死掉了。
life-is-still = 已经不再有变化了。
search-subject = 规则 { $rule }，对称方式 { $symmetry }，种子 { $root }
search-soup-number = 第 { $number } 份随机汤
search-longest-lives = 最长寿命（单位：代）
search-diehards = 坚持很久、最后消失的图案
life-unsettled-soups = 没稳定下来的随机汤
search-rule-explodes = 在规则 { $rule } 下，几乎每份随机汤都会疯长，找不到什么东西。换一条规则试试。
search-census-full = 统计表已经满了，共有 { $count } 种物体。请先保存，再输入另一个种子。
search-stopped = 搜索停止了。{ $error }
search-not-kept = 浏览器没有保存这次搜索。离开前请保存统计表。
album-is-newer = 你的图鉴来自更新版本的 Gridplay。请刷新页面再继续。
album-is-damaged = 这个浏览器里的图鉴损坏了，新发现存不进去。离开前请保存统计表。
life-matches = 搜索结果
life-matches-summary = 最接近的排在前面。
life-paste-brings-table = 自带规则表的图案会替换整个棋盘。按“撤销”可以恢复。
life-copied-as-rle = 已复制为 RLE。
life-copied-in-page-only = 已复制，但只能用“粘贴”按钮来粘贴，因为浏览器不让使用剪贴板。
life-paste-refused = 浏览器不让使用剪贴板。请按 Ctrl+V 粘贴。
life-pixels-a-cell = 每格 { $count } 像素
life-cells-a-pixel = 每像素 { $count } 格
life-engine-restarted = 引擎停止后已重新启动，你的图案还在。
life-engine-restarted-earlier = 引擎停止后已重新启动。你的图案回到了较早的时刻。
search-elsewhere = 你上次在规则 { $rule } 下的搜索已保存。把棋盘改成这个规则，就能再看到它。
soup-recipe-usual = 边长为 { $width } 的随机汤，种子是 { $seed }。
soup-recipe = { $width } × { $height } 的随机汤，密度 { $density }%，对称方式 { $symmetry }，种子是 { $seed }。
soup-recipe-catagolue = Catagolue 的随机汤，种子是 { $seed }，对称方式 { $symmetry }。
soup-title-object = 随机汤中的{ $name }
soup-title-lifespan = 持续 { $count } 代的随机汤
soup-title-unsettled = 没稳定下来的随机汤
