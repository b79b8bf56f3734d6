# Words are parted by commas; "(a|b)" is a choice. The keys are the same in every language.

# Goods that share a size.
families:
  shoes: 鞋, 靴, 脚
  tops: 上衣, 上装, 外套, t恤, 体恤, 衬衫, 衬衣, 卫衣, 毛衣, 夹克, 羽绒服, 冲锋衣, 风衣, 大衣, 棉服, 短袖, 长袖, 背心, 马甲, 衫, 西装, 速干衣
  bottoms: 裤, 下装, 腰围, 半身裙
  dresses: 裙
  clothes: 衣服, 服装, 服饰, 男装, 女装, 睡衣, 家居服, 内衣, 运动服
  rings: 戒指, 指环
  hats: 帽子, 头盔, 球帽
  gloves: 手套
  bras: 文胸, 胸罩
  socks: 袜

# What else a label may call an allergen.
allergens:
  坚果: 坚果, 杏仁, 核桃, 腰果, 榛子, 开心果, 碧根果, 夏威夷果, 巴旦木, 花生
  海鲜: 海鲜, 虾, 蟹, 鱿鱼, 扇贝, 鱼干
  牛奶: 牛奶, 牛乳, 奶粉, 乳清, 奶酪, 芝士, 拿铁
  乳糖: 乳糖, 牛奶, 牛乳, 奶粉
  酒精: 酒精, 乙醇
  羊毛: 羊毛, 羊绒, 美利奴
  羽绒: 羽绒, 鹅绒, 鸭绒
  麸质: 麸质, 小麦
other_allergens: 鸡蛋, 芒果, 大豆, 芝麻, 花粉, 尘螨, 乳胶, 香精, 猫毛
free_before: (不含|无|零|0|不添加|无添加|未添加|仿)
free_after: (零添加|0添加)

spelt_out: {}

# A size said for no goods is for the first family whose range holds it.
size_ranges: [[bottoms, 25, 33], [shoes, 34, 50], [clothes, 150, 195]]

cabins:
  economy: 经济(舱|仓)
  premium: (超级|高端|豪华)经济(舱|仓)
  business: (商务|公务)(舱|仓)
  first: 头等(舱|仓)

activities:
  跑步: 跑步, (慢|夜|晨|长)跑, (|跑)(马拉松|半马|全马), 跑者
  越野: 越野(|跑)
  徒步: 徒步, 爬山, 登山
  露营: 露营, 野营
  骑行: 骑(行|车)
  瑜伽: (|练)瑜伽, 普拉提
  健身: 健身(|房), 撸铁
  游泳: 游泳
  篮球: (|打)篮球
  羽毛球: (|打)羽毛球
  通勤: 通勤
  旅行: 旅(行|游), 出差
  游戏: (|打|玩)游戏
  烘焙: 烘焙, 做饭

# Traits with one key replace each other.
traits:
  skin: (|大|混)(油|干)皮, (油|干|混合|中)性(皮肤|肌肤|肤质), 混合(皮|肌), 皮肤(|偏)(油|干)
  sensitive skin: 敏感(肌|肌肤|皮), 皮肤敏感
  foot width: (宽|窄)脚, 脚(|偏)(宽|窄), 脚背高
  arches: 扁平足, 高足弓
  diet: 素食(者|主义者), 吃素(|的)
  hand: 左撇子
  cat: (养|养了|家有|有)(|一|两|三)(|只)猫
  dog: (养|养了|家有|有)(|一|两|三)(|只|条)狗
  sleep: (侧|仰)睡

# What a question or a request to forget calls each kind.
kinds:
  size: 尺(码|马|寸), 鞋(码|号), 码数, (多大|几|什么|多少)(码|号), 穿多大
  brand: 品牌, 牌子
  colour: 颜色
  budget: 预算, 价位
  allergy: 过敏, 忌口, 不耐受
  owned: 买过, 购买
  airline: 航空公司, 航司
  cabin: 舱位
  name: 名字, 称呼, 叫什么
  use: 爱好, 用途
  problem: 售后, 投诉
liking: {liked: "喜欢, 最爱", disliked: "不喜欢, 讨厌"}

# Put before a clause that leaves its subject out.
subjects: [我]

# Airlines that go by one word, and devices that go by a model's name.
airlines: 春秋, 吉祥, 国泰
devices: mate, 小米, 华为, 苹果, 荣耀, 红米

# Recall leaves out the catalog's stop words, and these.
common_words: ""

# Each phrase's first and last day, in days ago.
days_ago: {前天: [2, 2], 昨天: [1, 1], 上周: [14, 2], 上星期: [14, 2], 上个星期: [14, 2], 上个月: [62, 10], 前几天: [7, 1]}
dates:
  - '(?:(?P<year>\d{4})年)?(?P<month>\d\d?|[一二三四五六七八九十]{1,2})月(?:(?P<day>\d\d?|[一二三四五六七八九十]{1,3})[日号])?'

# Headers and roles in a file of past conversations.
columns:
  customer: [客户, 顾客, 客户id, 用户id, 买家, 买家昵称, 会员]
  conversation: [会话, 会话id, 对话, 对话id]
  role: [角色, 发送方, 发送者, 说话人]
  text: [内容, 消息, 消息内容, 文本]
  at: [时间, 发送时间, 日期]
roles:
  shopper: [顾客, 客户, 买家, 用户, 访客]
  shop: [客服, 商家, 卖家, 店铺, 机器人, 助手, 系统]

# What demo customers say.
demo:
  goods: ["我想看看{goods}", "有没有{goods}？"]
  size: ["我{goods}穿{size}码", "我{goods}一般穿{size}的"]
  colour: ["我比较喜欢{colour}", "我最喜欢的颜色是{colour}"]
  brand: ["我一直用{brand}", "我很喜欢{brand}这个牌子"]
  rival: ["我不喜欢{rival}", "以后别给我推荐{rival}的"]
  budget: ["我买{goods}的预算是{budget}", "我买{goods}一般不超过{budget}"]
  reply: 好的。
