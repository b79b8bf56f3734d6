shop: mixed-zh
catalog: mixed_zh.csv
terms:
  - &home {address: {name: 王芳, phone: "13800138000", address: 上海市浦东新区张江路100号}}
  - &bought
    orders:
      - {number: '20268001', status: delivered, sku: E1-白色, price: 499, days_ago: 5}
      - {number: '20272356', status: shipped, sku: R1-黑色-42, price: 399, days_ago: 2, carrier: 顺丰, tracking_number: SF123456}
      - {number: '20273789', status: paid, sku: K1-粉色, price: 89}
      - {number: '20273789', status: paid, sku: T1-黑色-M, price: 79, quantity: 2}
cases:
  - name: a colour tells two like names apart
    steps:
      - *home
      - {say: 给我来一双42码黑色的疾风3, expect: {pending.lines.0.sku: R1-黑色-42}}
  - name: orders two kinds of goods in one sentence
    steps:
      - *home
      - {say: 来两件黑色T恤L码再来一个粉色保温杯, expect: {pending.total: "247.00"}}
      - {say: 杯子不要了, expect: {pending.total: "158.00"}}
  - name: the figures of a title are no quantity
    steps:
      - *home
      - {say: 给我拿个星辰X15手机256G银色的, expect: {pending.total: "3399.00"}}
      - {say: 我要买云岭挂耳咖啡10包, expect: {pending.total: "49.00"}}
  - name: divides a count among variants
    steps:
      - *home
      - {say: T恤有吗}
      - {say: 白的M码一件黑的L码两件, expect: {pending.lines.0.sku: T1-白色-M, pending.lines.1.sku: T1-黑色-L, pending.total: "237.00"}}
  - name: keeps the options that were asked about
    steps:
      - *home
      - {say: 看下手机}
      - {say: 这个银色256的有货吗}
      - {say: 那就买这个, expect: {pending.lines.0.sku: P1-银色-256G}}
  - name: keeps a bare size that narrowed the search
    steps:
      - *home
      - {say: 有没有篮球鞋}
      - {say: 要42的}
      - {say: 拿一双, expect: {pending.lines.0.sku: B1-42}}
  - name: a bare count takes up the product in focus
    steps:
      - *home
      - {say: 电热水壶多少钱}
      - {say: 三个吧, expect: {pending.total: "357.00", order: null}}
  - name: adds, swaps and empties
    steps:
      - {say: 把每日坚果和挂耳咖啡都放购物车, expect: {cart.subtotal: "148.00"}}
      - {say: 再来一个音箱, expect: {cart.subtotal: "407.00"}}
      - {say: 音箱不要了换成小鹿运动耳机, expect: {cart.subtotal: "277.00"}}
      - {say: 都不要了, expect: {cart.lines: []}}
  - name: a complaint that names goods and a price is no search
    customer: ann
    steps:
      - *bought
      - {say: 我花500买的耳机坏了, expect: {ticket.kind: damaged, order.number: '20268001', products: []}}
  - name: a question on the warranty opens no ticket
    customer: ann
    steps:
      - *bought
      - {say: 耳机进水了保修吗, expect: {ticket: null}}
  - name: giving up a part leaves the rest of the order
    customer: ann
    steps:
      - *bought
      - {say: 尾号789的订单啥情况}
      - {say: T恤不要了杯子留着, expect: {pending.kind: refund, pending.total: "158.00"}}
  - name: a change to ordered goods fills no cart
    customer: ann
    steps:
      - *bought
      - {say: 杯子能不能换成黑色的, expect: {intent: order, order.number: '20273789', products: []}}
  - name: follow-up questions stay with their order
    customer: ann
    steps:
      - *bought
      - {say: 东西咋还不发货呢, expect: {order.number: '20273789'}}
      - {say: 多少钱来着, expect: {reply: {has: '247'}}}
      - {say: 鞋子发了没}
      - {say: 用的啥快递, expect: {reply: {has: 顺丰}}}
  - name: a reason and a digression leave the refund as it was
    customer: ann
    steps:
      - *bought
      - {say: 耳机我想退掉}
      - {say: 音质不行, expect: {intent: refund, pending.total: "499.00"}}
      - {say: 寄到哪, expect: {pending.total: "499.00"}}
      - {say: 好的退吧, expect: {ticket.kind: refund, order.number: '20268001'}}
  - name: a new address holds none of the verb
    customer: ann
    steps:
      - *bought
      - {say: 地址填错了}
      - {say: 改成深圳市福田区深南大道1006号, expect: {pending.kind: change, reply: {has: 地址深圳市}}}
  - name: orders again as before
    customer: ann
    steps:
      - *home
      - orders: [{number: '20261420', status: delivered, sku: C1, price: 49, days_ago: 60}]
      - {say: 咖啡再给我来两盒跟上次一样的, expect: {pending.total: "98.00"}}
  - name: calls nobody for a shopper who wants nobody
    steps:
      - {say: 算了不用人工了, expect: {ticket: null}}
  - name: goes on from a question about a price
    steps:
      - *home
      - {say: 被子多少钱}
      - {say: 有点贵啊, expect: {products.0.sku: Q1}}
      - {say: 算了还是来一床, expect: {pending.total: "799.00"}}
  - name: puts a misheard name right
    steps:
      - {say: 有没有保温被, expect: {slots.category: 保温杯, products.0.title: {has: 保温杯}}}
  - name: a bare size is no count
    steps:
      - *home
      - {say: 给我来一双步达入门慢跑鞋蓝色43, expect: {pending.total: "199.00", pending.lines.0.sku: R4-蓝色-43}}
      - {say: 改成灰色41两双, expect: {pending.total: "398.00", pending.lines.0.sku: R4-灰色-41}}
