lang: zh-Hans
joiner: ""
name: 导购
ai_assistant: AI 导购
hello: 你好，想买点什么？
hello_named: 你好，我是{name}，想买点什么？
intro: 我是 AI 导购，回答可能有误。你确认之后才会下单。
retention: 对话保留 {days} 天。
heard_here: 打开麦克风后，语音会传给本店识别，只保留文字。
heard_elsewhere: 打开麦克风后，语音会传给本店及其语音服务商识别，本店只保留文字。
browse: 想看看{name}
starters: [有什么优惠吗, 我的快递到哪了, 退货政策是什么]
order_starters: [我的快递到哪了, 订单现在是什么状态, 我要退款]
order_hello: 你的订单
order_intro: 我是 AI 导购，这笔订单的事都可以问我。
needs_script: 使用导购需要开启 JavaScript。
launcher: 问问 AI 导购

conversation: 对话
you: 你
staff: 人工客服
message: 消息
placeholder: 打字，或点麦克风说话
send: 发送
talk: 说话
hold: 按住说话
stop: 停止
mute: 静音
menu: 菜单
close: 关闭
repeat: 再说一遍
states:
  listening: 正在听…
  reconnecting: 正在重连…
  thinking: 正在想…
  speaking: 正在说
  holding: 按住按钮说话
  waiting: 正在等待人工客服
  staff: 人工客服正在为你服务
notices:
  insecure: 浏览器只允许 HTTPS 页面使用麦克风，而本页是 HTTP。你仍然可以打字。
  unsupported: 这个浏览器无法在此使用麦克风。请换个浏览器，或者打字。
  denied: 麦克风被禁用了，请在地址栏旁的网站设置里允许。你仍然可以打字。
  no_microphone: 没有找到麦克风，或者它正被别的应用占用。你仍然可以打字。
  dropped: 连接断开了，正在重连…对话不会丢失，你仍然可以打字。
  unsent: 没有发送成功，请检查网络后重试。
  idle: 很久没有说话，麦克风已关闭。
  tap_to_hear: 声音已暂停，点一下屏幕继续听。
  bad_link: 订单链接有误或已过期，请向商家索取新的链接。
  bad_token: 登录已过期，你现在是访客身份。
  speech_failed: 暂时无法播放语音，先用文字回复你。
  rate_limited: 操作太频繁了，请稍等一分钟。
  action_expired: 已经过期了，请再说一次你的需求。
  action_replaced: 内容已有变化，请核对最新的信息。
  unavailable: 暂时连不上店铺，请稍后再试。
  timeout: 等得太久了，请再试一次。
  failed: 出了点问题，请再试一次。
join:
  title: 要合并访客记录吗？
  text: 这个链接会让你登录一个账号。如果账号是你本人的，可以把这台设备上的订单、地址和对话并入账号。
  accept: 合并
  decline: 不合并

new_conversation: 新对话
human: 转人工客服
my_orders: 我的订单
no_orders: 还没有订单。
push_to_talk: 按住说话
push_to_talk_hint: 适合嘈杂的地方。关闭后直接说话即可。
speed: 语速
show_tools: 显示工具调用
tools: 工具调用
tool_ok: 成功
tool_failed: 失败

products: 商品
buy: 购买
buy_now: 立即购买
add_to_cart: 加入购物车
choose: 请选择{name}
compare: 对比一下
comparison: 对比
sold_out: 已售罄
few_left: 仅剩 {count} 件
was: 原价
quantity: 数量
more: 加一件
fewer: 减一件
in_store: 去商城查看
cart: 购物车
cart_empty: 购物车是空的。
checkout: 去结算
store_checkout: 去商城结算
sources: 来源
ticket: 工单 {number}
prices: {subtotal: 商品金额, discount: 优惠, coupon: 优惠券, shipping: 运费, tax: 税费, total: 合计, refunded: 已退款}
pending:
  order: {title: 请确认订单, accept: 确认下单, decline: 先不了}
  cancel: {title: 要取消这笔订单吗？, accept: 确认取消, decline: 保留订单}
  change: {title: 请确认修改, accept: 确认修改, decline: 先不了}
  refund: {title: 请确认退款, accept: 申请退款, decline: 先不了}
held_until: "{time} 前有效"
order: 订单 {number}
statuses: {placed: 已下单, paid: 已付款, shipped: 已发货, delivered: 已签收, cancelled: 已取消, refunded: 已退款}
tracking: 物流
pay: 去支付 {total}
pay_by: 请在 {time} 前付款。
pay_code: 扫码或长按识别，支付 {total}，并备注 {number}。
pay_on_delivery: 货到付款。
wallets: {wechat: 微信支付, alipay: 支付宝}

travel:
  hello: 你好，想飞去哪里？
  hello_named: 你好，我是{name}，想飞去哪里？
  starters: [我想订明天的机票, 查我的机票]
  pay_on_delivery: 请直接向商家付款。
ticket_number: 票号 {ticket}
fee: 退票费
flights: 航班
flight_table: 按表格查看
select: 选择
flight: {number: 航班, departs: 起飞, arrives: 到达, cabin: 舱位, price: 价格}

memory: 我记得的事
memory_on: 记住我的偏好
memory_hint: 尺码、喜好和买过的东西，只用于本店。
memory_empty: 还没有记下关于你的任何事。
forget: 忘掉
forget_all: 全部忘掉
forget_sure: 再点一次，全部忘掉
export: 导出

poster_title: 扫一扫，想买什么直接说
poster_text: AI 导购帮你挑选、下单、查物流，不用下载应用。
poster_hint: 请用浏览器菜单里的“打印”打印本页。
poster_warning: 这个地址不是 HTTPS，手机无法使用麦克风，也可能打不开。打印前请先设置 VOICESHOP_PUBLIC_URL。
home_title: 会聊天的商店
home_text: 说出你的需要，听听推荐，说声“好”就能下单。
home_demo: 演示店铺 · 中文
home_empty: 没有安装演示店铺。每家店铺的地址是 /shop/名称/。
home_admin: 管理后台
home_api: API 文档
