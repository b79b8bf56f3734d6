# Words for colours and sizes, parted by commas. The keys are the same in every language.
names:
  colour: 颜色, 配色, 色号, 色系, 花色
  size: 尺码, 鞋码, 码数, 尺寸, 大小, 号型
# What shoppers say.
colours:
  black: 黑色, 黑的, 纯黑, 全黑, 嘿色, 黑涩
  white: 白色, 白的, 纯白, 米白, 奶白, 百色, 摆色
  red: 红色, 红的, 酒红, 大红色, 洪色, 宏色
  blue: 蓝色, 蓝的, 深蓝, 浅蓝, 天蓝, 藏青色, 藏青, 藏蓝, 兰色, 篮色
  green: 绿色, 绿的, 墨绿, 军绿, 青色, 率色, 律色
  yellow: 黄色, 黄的, 皇色
  grey: 灰色, 灰的, 深灰, 浅灰, 辉色, 挥色
  pink: 粉色, 粉的, 粉红色, 粉红, 玫红
  purple: 紫色, 紫的, 子色
  brown: 棕色, 咖啡色, 褐色, 咖色, 驼色
  orange: 橙色, 橘色, 橘黄色
  beige: 米色, 卡其色, 杏色, 原木色
  gold: 金色
  silver: 银色
# What also counts inside a catalog's value, such as 曜夜黑, or in answer to "which colour?".
shades:
  black: 黑
  white: 白
  red: 红
  blue: 蓝, 藏青
  green: 绿, 青
  yellow: 黄
  grey: 灰
  pink: 粉, 粉红
  purple: 紫
  brown: 棕, 褐, 咖
  orange: 橙, 橘
  beige: 卡其, 杏, 燕麦
  gold: 金
  silver: 银
sizes:
  xs: xs, 加小码, 加小号
  s: 小码, 小号
  m: 中码, 中号
  l: 大码, 大号
  xl: xl, 加大码, 加大号, 特大号, 叉l
  xxl: xxl, 2xl, 两个x, 两个加
  xxxl: xxxl, 3xl, 三个x, 三个加
  one: 均码
# These are sizes only beside 码 or 号, or in answer to "which size?".
cued_sizes:
  s: s, 艾斯
  m: m, 艾姆
  l: l, 艾尔
  xl: 加大
size_values:
  s: 小码, 小号
  m: 中码, 中号
  l: 大码, 大号
  xl: 加大, 特大
  one: 均码
