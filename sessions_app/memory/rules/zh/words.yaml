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
free_before: (不含|无|零|0|不添加|无添加|未添加|仿)
free_after: (零添加|0添加)
