not_sold: 抱歉本店不卖机票，订票可以找航空公司或者旅行社。想看看店里的商品，随时告诉我。
tickets: 机票
hints: 机票|航班|经济舱|公务舱|改签|退票|出票|第一班|第二班
counter: 个
day:
  pattern: M月d日
  weekday: EEE
  today: 今天{date}
  tomorrow: 明天{date}
  day_after: 后天{date}
  other: "{date}{weekday}"
clock: {am: 上午, pm: 下午, hour: "{hour}点", minutes: "{hour}点{minute:02}分"}
ordinal: {n1: 第一班, n2: 第二班, n3: 第三班, n4: 第四班, n5: 第五班, n6: 第六班}
journey: "{day}{departs}，{flight}，{origin}到{destination}，{cabin}"
option: "{ordinal}{airline}，{departs}，{price}。"
option_with_cabin: "{ordinal}{airline}，{departs}，{cabin}{price}。"
ask:
  route: 您想从哪个城市飞到哪个城市？
  origin: 您从哪个城市出发？
  destination: 您要飞往哪个城市？
  day: 您想哪天出发？
  new_day: 您想改到哪一天？
  choice: 您要哪一班？
  this_one: 就选这一班吗？
  nearby: 要看{day}的吗？
  passenger: 请填写乘机人，或者告诉我姓名和证件号码。
  next_passenger: 请说下一位乘机人，也就是第{place}位的姓名和证件号码。
  document: 还需要证件号码，请说{name}的身份证或护照号。
  name: 请问这位乘机人叫什么名字？
  book: 含税费{tax}，一共{total}，确认出票吗？
  booking: 您说的是哪一个？
suggest:
  day: 明天|后天|下周五
  choice: 最便宜的|最早的|下午的
  booked: 查我的机票|改签|订返程
found: 帮您查到航班了。
count:
  plain: "{day}{origin}到{destination}有{count}班。"
  cheapest: "{day}{origin}到{destination}有{count}班，价格从低到高。"
  earliest: "{day}{origin}到{destination}有{count}班，从早到晚。"
  latest: "{day}{origin}到{destination}有{count}班，从晚到早。"
  fastest: "{day}{origin}到{destination}有{count}班，用时从短到长。"
only: "{journey}，票价{price}。"
as_usual: 按您常坐的{usual}优先。
loosened: 没有完全符合要求的航班，当天还有这些。
other_cabin: 这个舱位订不了，当天没有{cabin}的座位，其他舱位还有。
partly: 前面的条件没法同时满足，我按您刚说的查了。
side_by_side: 给您比较一下。
beyond: 没有这一班，列出来的一共{count}班。
only_flights: 抱歉出行方面我只能帮您订机票。
rules_vary: 退改费用和行李额要看具体的票，选好航班后我会先告诉您，再请您确认。
no_more: 符合条件的航班就这些了。
direct: 这里的航班都是直飞。
one_way: 往返要分两次订，我们先订去程。
way_back: 要订回来的票，就说订返程。
no_such_day: 没有这个日期。
sold_out: 这天的座位不够了，{day}{origin}到{destination}已经订满。
none: 这天没有可订的航班，我查的是{day}{origin}到{destination}。
none_nearby: 前后三天也没有。
gap: "{origin}到{destination}的机票"
nearby: 前后几天还有票，{days}。
nearby_day: "{day}{price}起"
details: 这一班是这样的，{flight}，{departs}从{origin}起飞，{arrives}到{destination}。{cabin}票价{price}，税费{tax}，每人合计{total}。{rules}。
held:
  one: 座位给您留好了，保留{minutes}分钟。{flight}，票价{price}，税费{tax}，合计{total}。
  many: 座位给您留好了，保留{minutes}分钟。{flight}，每人票价{price}，税费{tax}，{count}位合计{total}。
lapsed: 刚才的座位保留已经过期，我重新查了价格。
noted: 乘机人信息记下了。
documents_later: 现在还不用提供证件号码，选好航班后我会请您填写。
form: {title: 乘机人, submit: 下一步, name: 姓名, document: 身份证或护照号码}
read_back: 跟您核对一下，{journey}。
people: 乘机人{people}。
person: "{name}，证件尾号{tail}"
person_in_full: "{name}，护照号码{document}"
rules: 每人{rules}。
issued: 已经为您出票了，订单尾号{tail}。
pay:
  link: 请点屏幕上的付款链接，支付{total}。
  code: 请扫屏幕上的收款码，支付{total}，并备注订单号。
  later: 应付{total}，请向商家支付。
given_up: 好的那先不订了。
declined:
  order: 好的那先不出票，座位已经释放。
  change: 好的那就不改签，原来的机票不变。
  cancel: 好的那就不退票，机票给您保留着。
no_bookings: 没有查到您订的机票。需要订票的话，告诉我日期和城市就行。
looked_up: 查到您的机票了。
several: 您有不止一个行程。
booking: "{people}，{journey}，{status}，订单尾号{tail}。"
status: {issued: 已出票, cancelled: 已退票}
arrives: "{arrives}到达。每人{rules}。"
change:
  can: 这张票可以改签，改签费{fee}，新航班更贵的话要补差价。
  free: 这张票可以免费改签，新航班更贵的话要补差价。
  read_back: 新的座位留好了，改到{journey}。
  cost: 改签费{fee}，补差价{difference}。
  fee_only: 改签费{fee}，差价不补也不退。
  ask: 一共要付{total}，确认改签吗？
  ask_free: 不用再付钱，确认改签吗？
  done: 已经为您改签了，新的行程是{journey}。
cancel:
  read_back: 退票前跟您核对一下，{people}，{journey}。
  back: 可以退回{amount}。
  unpaid: 这单还没付款，票款不用再付。
  ask: 要收手续费{total}，确认退票吗？
  ask_free: 不收手续费，确认退票吗？
  done: 已经为您退票了。
  refund: 退款{amount}已经提交，商家审核后退回。
