# Shoppers and merchants have different words for one subject. A phrase may belong to several; the longest one counts.
subjects:
  shipping: 免运费 配送 快递 物流 送货 运输 邮寄 寄到 寄往 送到 发到 发往 送达 到货 承运 速递 派送 运费 邮费 包邮 免邮 快递费 发货 发出 寄出 出库 能到 能收到
  carrier: 快递 快递公司 物流公司 承运 速递 顺丰 圆通 中通 申通 韵达 极兔 邮政 ems 德邦 京东物流 京东快递 百世 冷链
  postage: 免运费 运费 邮费 包邮 免邮 快递费 配送费 运费险
  dispatch: 发货 发出 寄出 出库 能发 现货 仓库 发货地
  transit: 送到 送达 到货 能到 能收到 时效
  express: 加急 急件 次日达 当日达 隔日达
  region: 海外 国外 境外 国际 港澳台 港澳 香港 澳门 台湾 偏远 新疆 西藏 内蒙古 青海 配送范围
  returns: 退货 退换 退换货 退回去 寄回 无理由 能退 可以退 不退 退吗 退掉 包退 不想要 不喜欢 不满意 不合适 运费险 售后 可退
  exchange: 换货 退换 退换货 能换 可以换 不换 调换 包换 换新 换码
  refund: 退款 退钱 到账 原路 退回
  warranty: 保修 质保 保固 三包 维修 包修 联保 售后 坏了
  invoice: 发票 开票 专票 普票 增值税 抬头 税号 收据 报销
  payment: 付款 支付 付钱 结算 微信 支付宝 银联 银行卡 信用卡 刷卡 花呗 白条 云闪付 分期 免息 货到付款 到付 转账 现金
  instalments: 分期 免息
  membership: 会员 积分 vip 等级 金卡 银卡 会员卡
  price_match: 价保 保价 价格保护 降价 差价 补差 买贵
  store: 实体店 门店 线下 体验店 专柜 实体 到店 店面
  pickup: 自提 自取 取货 到店 自己去拿 自己取 上门取
  hours: 营业 上班 下班 在线 工作时间 几点 服务时间 开门 关门
  contact: 客服 联系 热线 联系方式
  gift: 礼物 礼品 礼盒 贺卡 送人 送礼
  installation: 安装 组装 上门装 包装好 师傅
  genuine: 正品 假货 正版 真假 假一赔 授权 真的吗 山寨 行货
  privacy: 隐私 个人信息 泄露 保密
  account: 账号 账户 注册 登录 密码 注销
  wholesale: 批发 团购 大量采购 代理 加盟 经销 分销
  custom: 定制 定做 订做 刻字
  care: 清洗 保养 水洗 机洗 手洗 怎么洗 能洗 清洁 护理
  storage: 保存 存放 储存 保质期
  opened: 开封 拆封 拆开 打开 拆了
  size: 尺码 码数 大小 多大码 几码 偏大 偏小 选码 身高 脚长
  cancel: 取消 撤销
  damage: 破损 损坏 碎了 压坏 摔坏
  loss: 丢失 丢件 丢了 遗失
# What is asked about a subject. These count for less, and never alone.
aspects:
  time: 多久 几天 多长 多长时间 什么时候 啥时候 时间 期限 天内 小时 工作日 当天 几年 一年 两年 三年 个月 之内
  cost: 包邮 免邮 免运费 多少钱 收费 费用 收取 加收 免费 怎么收 怎么算 元 要钱
  payer: 谁出 谁付 谁承担 承担 自理 谁来
stop: >-
  支持 提供 政策 规则 规定 说明 怎么办 如何 问下 问问 想问 咨询 知道 告诉 家 你家 你们家 本店 咱家 亲 不 没 可 不会 会不会 是不是 行 行不行 走 谁 哪家 哪里
  的话 以后 之后 刚 就是 多 几 一个 服务 下 做 办 了解 方式 订单
