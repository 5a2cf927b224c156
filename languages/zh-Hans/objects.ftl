### The best-known patterns of the catalogue. The rest keep their English names.
### Write each as it stands within a sentence. The page gives it a capital where it is a title.

pattern-block = 方块
pattern-blinker = 闪光灯
pattern-beehive = 蜂巢
pattern-glider = 滑翔机
pattern-loaf = 面包
pattern-boat = 小船
pattern-ship = 大船
pattern-tub = 浴盆
pattern-pond = 池塘
pattern-long-boat = 长船
pattern-barge = 驳船
pattern-toad = 蟾蜍
pattern-beacon = 信标
pattern-pulsar = 脉冲星
pattern-pentadecathlon = 十五项全能
pattern-traffic-light = 红绿灯
pattern-honey-farm = 养蜂场
pattern-eater = 吞噬者
pattern-lwss = 轻型飞船
pattern-mwss = 中型飞船
pattern-hwss = 重型飞船
pattern-r-pentomino = R 形五连块
pattern-acorn = 橡子
pattern-gosper-gun = 高斯帕滑翔机枪
