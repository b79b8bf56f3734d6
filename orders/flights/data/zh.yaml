# The first name of a cabin or an airline is the one shown and said.
cabins:
  economy: [经济舱, 普通舱, 经济座, 经济, Y]
  premium: [超级经济舱, 高端经济舱, 豪华经济舱, 优选经济舱, W]
  business: [公务舱, 商务舱, 商务座, 公务, 商务, C, J]
  first: [头等舱, 头等, F]
airlines:
  CA: [国航, 中国国航, 中国国际航空, 国际航空]
  MU: [东航, 东方航空, 中国东方航空]
  CZ: [南航, 南方航空, 中国南方航空]
  HU: [海航, 海南航空]
  ZH: [深航, 深圳航空]
  3U: [川航, 四川航空]
  MF: [厦航, 厦门航空]
  SC: [山航, 山东航空]
  FM: [上航, 上海航空]
  9C: [春秋航空, 春秋]
  HO: [吉祥航空, 吉祥]
  CX: [国泰航空, 国泰]
cities: {北京: [帝都], 上海: [魔都], 广州: [羊城], 成都: [蓉城], 西双版纳: [版纳], 旧金山: [三藩市], 普吉: [普吉岛]}
# Characters that are read otherwise in a place name, each with one that has the right sound.
sounds: {重: 崇, 厦: 夏, 都: 督}
title: "{airline}{number} {origin}→{destination} {day:%m-%d} {time} {cabin}"
name: "{airline}{number}"
place: "{city}{name}"
options: {flight: 航班, departs: 起飞, cabin: 舱位}
change: 改签费和差价
rules:
  change: 改签费{fee}
  change_free: 免费改签
  change_never: 不可改签
  cancel: 退票费{fee}
  cancel_free: 免费退票
  cancel_never: 退票只退税费
  baggage: 托运{baggage}
  comma: ，
never: [不可, 不可改签, 不可退票, 不可退, 不可改, 不能改签, 不能退票, 不允许, 不支持, 否]
free: [免费]
daily: [每天, 每日]
headers:
  number: [航班号, 航班]
  airline: [航空公司, 航司]
  origin: [出发机场, 起飞机场, 出发地, 出发城市, 始发地, 出发]
  destination: [到达机场, 降落机场, 目的地, 到达城市, 到达地, 到达]
  date: [日期, 航班日期, 出发日期]
  until: [截止日期, 结束日期]
  weekdays: [班期]
  departs: [起飞时间, 出发时间, 起飞]
  arrives: [到达时间, 降落时间, 抵达时间]
  cabin: [舱位, 舱等]
  price: [票价, 价格, 票面价]
  tax: [税费, 机建燃油, 税]
  seats: [座位数, 座位, 配额, 库存]
  change_fee: [改签费, 改期费, 改签手续费]
  cancel_fee: [退票费, 退票手续费]
  baggage: [行李额, 托运行李, 行李]
  active: [在售, 上架]
