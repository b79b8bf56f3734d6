shop: travel
terms:
  - &search {say: 我想订后天北京到上海的机票，经济舱, expect: {intent: flight, products: {count: 6}}}
  - &choose {say: 第一班, expect: {form.action: passengers, pending: null, reply: {has: [30分钟, 税费70元, 930元]}}}
  - &name {say: 张三，身份证110101199003074514, expect: {pending.kind: order, pending.total: 930, reply: {lacks: "19900307"}}}
  - &issue {say: 确认, expect: {order.status: placed, order.total: 930}, keep: {number: order.number}}
cases:
  - name: books, changes and cancels
    steps:
      - say: 我想订明天北京到上海的机票，经济舱
        expect: {intent: flight, slots.origin: 北京, slots.destination: 上海, products.*.flight.cabin: 经济舱, products.0.price: 860}
      - *choose
      - *name
      - *issue
      - {say: 改签到后天, expect: {pending: null, products: {count: 6}}}
      - {say: 九点半那班, expect: {pending.kind: change, pending.total: 220, reply: {has: [改签费100元, 差价120元]}}}
      - {say: 考的，确认改签, expect: {order: null, pending.kind: change}}
      - {say: 确认改签, expect: {order.number: $number, order.total: 1150}}
      - {say: 我要退票, expect: {pending.kind: cancel, pending.total: 300, order.status: placed}}
      - {say: 确认, expect: {order.status: cancelled, order.retained: 300}}
      - {say: 帮我改签到下周一, expect: {pending: null, reply: {has: 已经退掉}}}
  - name: asks for what is missing, and understands misheard cities
    steps:
      - {say: 我要订机票, expect: {intent: flight, products: []}}
      - {say: 去程度, expect: {slots.destination: 成都, reply: {has: 出发}}}
      - {say: 背景, expect: {slots.origin: 北京, reply: {has: 哪天}}}
      - {say: 下周五, expect: {products.*.flight.destination: {has: 成都}, reply: {has: 周五}}}
      - {say: 不是成都，是重庆, expect: {slots.origin: 北京, products.*.flight.destination: {has: 重庆}}}
  - name: a day alone is a request to book
    steps:
      - {say: 我想订明天的机票, expect: {intent: flight, slots.date: {present: true}, reply: {has: 哪个城市}}}
  - name: refines by price, time and airline
    steps:
      - *search
      - {say: 最便宜的, expect: {products.0.price: 560, pending: null}}
      - {say: 最早的呢, expect: {products.0.price: 860}}
      - {say: 有东航的吗, expect: {products.*.flight.airline: 东航}}
      - {say: 晚上的, expect: {products: {count: 1}, products.0.price: 560}}
      - {say: 好的, expect: {form.action: passengers}}
  - name: books the cheapest in one breath
    steps:
      - *search
      - {say: 就订最便宜的那班, expect: {form.action: passengers, products.0.price: 560}}
  - name: says so when no flight meets a wish
    steps:
      - {say: 后天凌晨北京飞上海, expect: {reply: {has: 没有完全符合}, products: {count: 6}}}
      - {say: 大兴出发的, expect: {products.*.flight.origin: 北京大兴}}
  - name: tells the rules without holding a seat
    steps:
      - *search
      - {say: 第二个能退吗, expect: {form: null, products.0.price: 980, reply: {has: 退票费200元}}}
      - {say: 行李能带多少, expect: {products.0.price: 980, reply: {has: 20公斤}}}
      - {say: 就这班吧, expect: {form.action: passengers, products.0.price: 980}}
  - name: refuses a wrong checksum and takes digits in words
    steps:
      - *search
      - *choose
      - {say: 张三 110101199003074515, expect: {pending: null, reply: {has: 不对}}}
      - {say: 幺幺零幺零幺，幺九九零零三零七，四五幺四, expect: {pending.kind: order, reply: {has: [张三, 4 5 1 4]}}}
      - {say: 名字错了，是张珊, expect: {pending.kind: order, reply: {has: 张珊}}}
      - {say: 确认, expect: {order.booking.passengers.0.name: 张珊}}
  - name: takes two passengers one at a time
    steps:
      - {say: 后天北京到上海两张票, expect: {slots.passengers: 2}}
      - {say: 第一个, expect: {form.fields: {count: 4}}}
      - {say: 李四, expect: {reply: {has: 李四}}}
      - {say: "110101199003074514", expect: {pending: null}}
      - {say: 王五，护照E12345678, expect: {pending.total: 1860, pending.lines.0.quantity: 2}}
      - {confirm: true, expect: {order.booking.passengers.*.name: [李四, 王五]}}
  - name: books with buttons and the form
    steps:
      - {say: 后天上海飞广州, keep: {sku: products.0.sku}}
      - {act: passengers, data: {name_1: 张三, document_1: E12345678}, status: 409}
      - {act: flight_select, data: {sku: $sku}}
      - {act: passengers, data: {name_1: 张三, document_1: "123"}, status: 400}
      - {act: passengers, data: {passengers: [{name: 张三, document: E12345678}]}, expect: {pending.lines.0.sku: $sku}}
      - {confirm: true, keep: {number: order.number}}
      - {confirm: true, expect: {order.number: $number}}
      - {call: GET /orders, expect: {results: {count: 1}}}
  - name: a change of mind replaces the pending ticket
    steps:
      - *search
      - *choose
      - {<<: *name, keep: {old: pending.action_id}}
      - {say: 换成公务舱, expect: {pending.total: 2650}}
      - {confirm: true, action_id: $old, status: 409}
      - {say: 还是改成大后天吧, expect: {pending: null, products.*.flight.cabin: 公务舱}}
  - name: a no books nothing
    steps:
      - *search
      - *choose
      - *name
      - {say: 不要了, expect: {pending: null, order: null}}
      - {call: GET /orders, expect: {results: []}}
  - name: a late yes is quoted again
    steps:
      - *search
      - *choose
      - *name
      - wait: {minutes: 31}
      - {say: 确认, expect: {order: null, pending.kind: order, reply: {has: 过期}}}
      - *issue
  - name: refuses past and impossible days, and cities it does not serve
    steps:
      - {say: 昨天北京到上海的机票, expect: {products: [], reply: {has: 过去}}}
      - {say: 2月30号, expect: {products: [], reply: {has: 没有这个日期}}}
      - {say: 后天去拉萨, expect: {products: [], reply: {has: 不飞拉萨}}}
      - {say: 广州, expect: {products.*.flight.destination: {has: 广州}}}
  - name: finds only the customer's own bookings, by name or number
    customer: zhang
    steps:
      - *search
      - *choose
      - *name
      - *issue
      - conversation: new
      - {say: 查一下章三的机票, expect: {order.number: $number}}
      - {say: 查一下李四的机票, expect: {order: null}}
      - {say: 查一下订单$number, expect: {order.booking.passengers.0.document: {has: "**4514"}}}
      - conversation: stranger
      - {say: 查一下张三的机票, expect: {order: null}}
      - {say: 把订单$number的机票退了, expect: {order: null, pending: null}}
  - name: books the way back, then asks which ticket to cancel
    steps:
      - *search
      - *choose
      - *name
      - *issue
      - {say: 订返程, expect: {slots.origin: 上海, slots.destination: 北京}}
      - {say: 五天后}
      - {say: 第一个, expect: {pending.kind: order, reply: {has: 张三}}}
      - {say: 确认, expect: {order.number: {not: $number}}}
      - conversation: new
      - {say: 我要退票, expect: {pending: null, orders: {count: 2}}}
      - {say: 去上海的那张, expect: {pending.kind: cancel, order.number: $number}}
      - {say: 不退了, expect: {pending: null}}
  - name: cancelling the order charges the fare's fee and refunds the rest
    steps:
      - *search
      - *choose
      - *name
      - *issue
      - {call: POST /merchant/orders/$number/events, as: merchant, body: {type: paid}}
      - {say: 取消我的订单, expect: {pending.total: 200, reply: {has: 730元}}}
      - {say: 确认, expect: {order.status: cancelled, ticket.kind: refund, reply: {has: 730元}}}
  - name: remembers the usual airline and cabin
    customer: regular
    steps:
      - {say: 记住我一般坐东航的公务舱, expect: {intent: memory}}
      - conversation: new
      - {say: 后天北京到上海的机票, expect: {products.0.flight.airline: 东航, products.*.flight.cabin: 公务舱, reply: {has: 常坐}}}
      - {say: 这次要经济舱, expect: {products.*.flight.cabin: 经济舱}}
  - name: compares without choosing, and keeps the latest wish
    steps:
      - *search
      - {say: 对比一下前两个, expect: {form: null, reply: {has: [860元, 980元]}}}
      - {say: 买第八个, expect: {intent: flight, form: null}}
      - {say: 晚上的}
      - {say: 南航的呢, expect: {products.*.flight.airline: 南航}}
  - name: answers about fees before a search, and books no trains
    steps:
      - {say: 机票可以退吗, expect: {intent: flight, pending: null, reply: {has: 退改费用}}}
      - {say: 明天北京到上海的高铁票, expect: {products: []}}
