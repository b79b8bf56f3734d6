# Word lists are separated by white space, and written folded: simplified and lower case.

# Verbs after which the wanted thing is named.
asking: 想买 要买 想要 想找 需要 求推荐 推荐 有没有 有卖 买 找 来个 来一 要个 要一 看看 看下 搜 求购 挑 选购 入手

# Words of a request that say nothing about the product.
stop: >-
  我 我们 你 你们 您 他 她 它 咱 咱们 俺 的 地 得 了 着 过 吗 呢 吧 啊 呀 哦 嗯 啦 嘛 哈 呗 么 呃 是 有 在 和 与 或 或者 还是 及 以及 并 并且 且 而且
  但 但是 不过 因为 所以 如果 就 就是 都 也 还 还有 还要 又 再 很 挺 太 更 最 比较 非常 特别 稍微 有点 一点 点儿 一点儿 一些 一下 些 这 那 这个 那个 这种 那种
  这款 那款 这样 那样 这些 那些 这里 这边 哪 哪个 哪些 哪款 哪种 什么 啥 怎么 怎么样 怎样 多少 想 要 想要 想买 要买 买 买个 买点 购买 想找 找 找个 找到 寻找 求 求购
  需要 需 要求 希望 打算 准备 计划 推荐 介绍 请 请问 麻烦 帮 帮忙 帮我 给 给我 让 把 看 看看 看下 搜 搜索 来 来个 来点 要个 有没有 没有 有卖 卖 能 能够 能不能
  可以 可不可以 是否 会 用 用来 用于 使用 适合 适用 合适 最好 必须 一定 应该 大概 大约 约 左右 上下 以内 以下 以上 之内 之间 不超过 超过 不要 预算 价格 价位 价钱 售价
  控制 块钱 便宜 实惠 划算 性价比 好 好用 好点 不错 东西 商品 产品 款式 牌子 品牌 店里 店 你好 您好 谢谢 现在 最近 目前 正在 平时 时候 同时 另外 然后 为 对 从 到 于 等
  个 款 种 具有 具备 带有 配有 采用 拥有 即可 就行 就好 主要 其他 别的 随便 入手 选购 挑 挑选 来说 的话 一样 方面 颜色 尺码 一般 已经 需为

# Counted with a number before a noun, as in 一双 and 两台.
measures: 个 款 种 双 件 条 台 部 只 支 把 张 床 套 副 瓶 盒 包 袋 箱 罐 本 块 顶 辆 根 面 盏 对 口 份 枚 串 架 片 卷 桶 身 些 点

# Describe a thing and never name one.
describing: >-
  黑色 白色 红色 蓝色 绿色 黄色 粉色 紫色 灰色 棕色 金色 银色 橙色 米色 男 女 男士 女士 男款 女款 男生 女生 男式 女式 男女 男孩 女孩 儿童 孩子 小孩 宝宝 老人 老年人
  学生 妈妈 爸爸 父母 女朋友 男朋友 老婆 老公 朋友 同事 长辈 家里 家用 办公 户外 新款 夏天 冬天 春天 秋天 夏季 冬季 春季 秋季 大号 小号 中号 码 礼物 礼品 生日 送人 无线 智能
  系列 材质 功能 效果 风格 类型 质量 型号 版本 蓝牙 控油 补水 锁水 防水 降噪 缓震 速干 纯棉 规格 尺寸 容量 外观 图案 口味 成分 试用装 体验装 小样 用品 工具 设备 装备 套装 组合 防水 补水 防泼水 包邮 全面 网面 鞋面 双面 表面 里面 外面

# After a word, these name a field and no one thing: 宠物用品.
generic: 用品 装备 器材 产品 商品

# The dictionary joins these verbs to their goods: 喝咖啡.
consuming: 喝 吃 穿 戴

# These stand for a thing that the shopper cannot name.
placeholders: 东西 什么 啥

# Two nouns that share one of these endings are not alike for that: 手机 and 耳机.
vague_endings: 机 器 仪 水 装 具 品 套 表 面

# A noun that ends in one of these keeps its meaning without it: 被子 is 羊毛被, and 枕头 is 记忆枕.
suffixes: 子 儿 头

# Straight after the wanted word, these make it another thing: 电脑桌 is no computer.
heads: >-
  壳 膜 套 罩 架 座 垫 贴 包 袋 盒 箱 柜 桌 椅 凳 台 灯 线 绳 带 链 夹 扣 钩 刷 布 巾 纸 杯 壶 碗 盘 锅 勺 铲 刀 机 器 剂 液 粉 油 盖 芯 塞 帘 单 笠 头 卡 笔 棒
  粮 砂 窝 笼 味 服 裤 鞋 袜 帽 镜 枕 毯 篮 桶 罐 瓶 车 泵 锁 铃 挂 拍 饼 糖
  电池 电源 音箱 音响 耳机 键盘 鼠标 屏幕 镜头 遥控 充电 清洁 清洗 收纳 保护 支架 配件 专用 模型 玩具 钢化 散热 数据 防尘 置物 底座 贴纸 挂件 四件套 三件套 面膜

# These endings leave the thing what it is.
same_thing: 电视机 空调机 空调器 平板电脑 笔记本电脑 投影机 拖把头 瑜伽垫子 内衣裤 文胸罩 面包片 口红笔 防晒霜 粉底液 精华液 牛仔裤 羽绒服 沙发椅 电脑台式

# These are no kind of what they end in: a 抱枕 is no 枕头.
misleading: 抱枕 靠枕 面包 红包 茶包 料包 月包 机床 河床 专柜 键盘 硬盘 光盘 香水 墨水 烤箱 冰箱 音箱 眼镜 墨镜

# Anywhere in a title, these mark something that goes with another thing.
accessories: >-
  手机壳 保护壳 保护套 保护膜 保护罩 钢化膜 贴膜 手机膜 屏幕膜 镜头膜 防尘罩 防尘塞 收纳包 收纳盒 收纳袋 内胆包 硅胶套 皮套 软壳 硬壳 支架 底座 挂绳 表带 数据线 充电线 充电器
  充电头 充电宝 电源线 转接头 适配器 滤芯 滤网 替换头 替换芯 配件 耗材 清洁剂 清洗剂 贴纸 遥控器

# What follows these, up to the next break, is not the product itself.
extras: 赠送 附赠 赠 送 不含 含 附带 自带 带 配备 标配 支持
made_for: 适用于 适用 适配 兼容

# Sales talk, left out of spoken names.
puffery: >-
  官方 旗舰店 旗舰 正品 专柜 包邮 新款 新品 爆款 热门 热卖 热销 特价 促销 清仓 秒杀 现货 预售 直销 厂家 批发 同款 网红 高档 高端 高级感 高级 百搭 时尚 潮流 韩版 ins
  国家补贴 政府补贴 家电 补贴 以旧换新 京东 自营 天猫 淘宝 全新 原装 正版 官网 限时 限量 抢购 推荐 必备 神器 专用 通用 家用 多功能 排名 前十名 双11 双十一 系列 品牌 超值

# Endings of words that name goods, beyond `heads`.
endings: >-
  被 衣 衫 裙 靴 褂 袄 装 恤 霜 乳 膏 露 水 奶 皂 茶 酒 米 面 糕 果 干 肉 酱 表 琴 鼓 球 板 床 炉 扇 仪 计 伞 盆 缸 筒 管 钳 剪 钻 锯 胶 漆 书 画 花 环 镯 坠 钉 篷 筷 叉
  碟 席 巾 梳 铺 橱 几 屏 网 片 圈 枪 轮 阀 门 窗 偶 具 饰 钟 秤 碗 栏 竿 杆 箍 囊 旗 笛 墨 泥 蜜 丸 汁 酥

# Goods that the general dictionary lacks or files under another part of speech.
goods: >-
  跑鞋 跑步鞋 运动鞋 篮球鞋 登山鞋 徒步鞋 帆布鞋 板鞋 休闲鞋 拖鞋 凉鞋 耳机 音箱 音响 手机 平板 平板电脑 笔记本 笔记本电脑 电脑 显示器 键盘 鼠标 手表 手环 相机 充电宝 移动电源 路由器 投影仪
  电视 冰箱 空调 洗衣机 烘干机 洗碗机 油烟机 燃气灶 热水器 净水器 饮水机 茶吧机 破壁机 豆浆机 咖啡机 榨汁机 电饭煲 电压力锅 空气炸锅 微波炉 烤箱 电磁炉 电水壶 热水壶 养生壶 吸尘器 扫地机
  扫地机器人 洗地机 净化器 加湿器 除湿机 取暖器 暖风机 电暖器 电热毯 电风扇 吹风机 电吹风 剃须刀 牙刷 挂烫机 台灯 四件套 三件套 被套 床单 床垫 枕头 抱枕 靠垫 坐垫 毛毯 毛巾 浴巾 地毯 地垫 窗帘 沙发
  床头柜 衣架 保温杯 马克杯 炒锅 不粘锅 珐琅锅 行李箱 拉杆箱 双肩包 背包 瑜伽垫 冲锋衣 羽绒服 棉服 卫衣 外套 夹克 衬衫 t恤 短袖 连衣裙 牛仔裤 短裤 长裤 内裤 内衣 文胸 睡衣 家居服 手套 围巾 帐篷 睡袋 哑铃 跳绳
  面膜 面霜 眼霜 乳液 精华 精华液 精华露 精华水 爽肤水 化妆水 洗面奶 洁面乳 洁面膏 卸妆水 卸妆油 防晒霜 防晒乳 隔离霜 bb霜 粉底 粉底液 气垫 粉饼 散粉 口红 唇膏 唇釉 眼影 眉笔 眼线笔 睫毛膏 腮红 香水
  护手霜 身体乳 洗发水 洗发露 护发素 沐浴露 猫粮 狗粮 猫砂 猫砂盆 纸尿裤 奶粉 咖啡 香薰 蜡烛 拖把 电话卡 手机卡 流量卡 床上用品 茶叶 月饼

# Each line holds words that mean the same.
synonyms:
  - 跑鞋 跑步鞋 慢跑鞋
  - 运动鞋 球鞋 旅游鞋
  - 登山鞋 徒步鞋
  - 音箱 音响
  - 耳机 耳麦
  - 充电宝 移动电源
  - 电视 电视机
  - 笔记本电脑 手提电脑 游戏本 轻薄本
  - 平板电脑 ipad
  - 吹风机 电吹风 风筒
  - 电饭煲 电饭锅
  - 油烟机 抽油烟机 吸油烟机
  - 燃气灶 煤气灶
  - 烧水壶 电水壶 热水壶
  - 取暖器 电暖器 电暖气 暖风机
  - 扫地机 扫地机器人
  - 净水器 净水机
  - 剃须刀 刮胡刀
  - 行李箱 拉杆箱 旅行箱 登机箱
  - 背包 双肩包 书包
  - 被子 棉被 被芯
  - 枕头 枕芯
  - 被套 被罩
  - 毛毯 盖毯 毯子
  - 沙发垫 坐垫
  - 水杯 杯子
  - 洗面奶 洁面乳 洁面膏 洁面霜 洗颜霜 洁面泡沫
  - 爽肤水 化妆水 柔肤水 护肤水
  - 口红 唇膏
  - 防晒霜 防晒乳 防晒露 防晒液
  - 精华液 精华露 精华素
  - 洗发水 洗发露 洗发液
  - 沐浴露 沐浴乳 沐浴液
  - 纸尿裤 尿不湿
  - 自行车 单车 脚踏车
  - 文胸 胸罩
  - t恤 体恤
  - 衬衫 衬衣
  - 睡衣 家居服
  - 棉服 棉衣 棉袄
  - 墨镜 太阳镜
  - 手机壳 手机套
  - 登山 徒步 爬山
  - 便携 随身
  - 冬天 冬季 秋冬
  - 夏天 夏季
  - 小孩 孩子 儿童 小朋友
  - 老人 老年
  - 男士 男生 男款 男式
  - 女士 女生 女款 女式

# The first word covers the others, and not the other way round.
kinds:
  - 运动鞋 跑鞋 跑步鞋 篮球鞋 训练鞋 羽毛球鞋 网球鞋
  - 电脑 笔记本电脑 台式机 游戏本 轻薄本 macbook
  - 手机 iphone 老人机 老年机
  - 衣服 上衣 外套 t恤 衬衫 卫衣 毛衣 夹克 羽绒服 冲锋衣 连衣裙 家居服
  - 外套 夹克 冲锋衣 羽绒服 风衣 大衣 棉服
  - 护肤品 面霜 乳液 精华 爽肤水 眼霜 面膜
  - 化妆品 口红 粉底 眼影 睫毛膏 腮红 眉笔 bb霜
  - 家具 沙发 床头柜 书桌 餐桌 餐椅 茶几 衣柜 书架
  - 床上用品 四件套 被套 床单 床笠 枕套
  - 零食 饼干 坚果 薯片 糖果 果干 肉干 肉脯
  - 茶叶 绿茶 红茶 乌龙茶 普洱 龙井 花茶 白茶
  - 厨具 炒锅 汤锅 煎锅 菜刀 砧板 锅铲

# Headers of a table of questions and answers.
question_headers: 问题 标题 问 常见问题 标准问题 问题描述
answer_headers: 答案 回答 答 回复 内容 正文 答复 标准答案 回复内容
