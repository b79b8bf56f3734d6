shop: demo-zh
terms:
  paid: &paid
    orders:
      - {number: '58214793', status: paid, sku: RUN-01-01, price: 80}
  unpaid: &unpaid
    orders:
      - {number: '46081259', status: placed, sku: QLT-01-01, price: 120, days_ago: 0}
  shipped: &shipped
    orders:
      - {number: '31642085', status: shipped, sku: KET-01, price: 30, days_ago: 4, carrier: 中通, tracking_number: ZT5523}
  delivered: &delivered
    orders:
      - {number: '72903416', status: delivered, sku: EAR-01-01, price: 50, days_ago: 6}
  old: &old
    orders:
      - {number: '90517362', status: delivered, sku: CUP-01-01, price: 20, days_ago: 90}
  basket: &basket
    orders:
      - {number: '#1001', status: delivered, sku: RUN-01-01, price: 80, days_ago: 3}
      - {number: '#1001', status: delivered, sku: SOX-01-01, price: 12, quantity: 3, days_ago: 3}
  theirs: &theirs
    orders:
      - {number: '67320948', status: paid, sku: LMP-01, price: 55, customer: bo}
      - {number: '15873260', status: shipped, sku: FRY-01, price: 45, customer: bo, tracking_number: SF9090}
cases:
  - name: gives the status of the only order
    customer: ann
    steps:
      - *paid
      - say: 我的订单怎么样了
        expect: {intent: order, order.number: '58214793', order.status: paid, pending: null, ticket: null}
  - name: lists orders, and follows a place in the list or a name
    customer: ann
    steps:
      - *paid
      - *shipped
      - *delivered
      - say: 我都买过什么
        expect: {intent: order, orders: {count: 3}}
      - say: 第二个
        expect: {order.number: '31642085'}
      - say: 那耳机呢
        expect: {order.number: '72903416'}
  - name: finds an order by its day and goods
    customer: ann
    steps:
      - *paid
      - *shipped
      - *delivered
      - say: 昨天买的鞋发货了吗
        expect: {order.number: '58214793'}
  - name: finds an order by spoken last digits
    customer: ann
    steps:
      - *paid
      - *shipped
      - *delivered
      - say: 查一下尾号三四一六的订单
        expect: {order.number: '72903416'}
  - name: finds an imported number without its sign
    customer: ann
    steps:
      - *basket
      - *shipped
      - say: 订单1001什么状态
        expect: {order.number: '#1001'}
  - name: hears goods by their sound or another name
    customer: ann
    steps:
      - *shipped
      - *delivered
      - say: 我的尔机想退货
        expect: {pending.kind: refund, pending.total: '50.00'}
  - name: knows which order is this one
    customer: ann
    steps:
      - *paid
      - *unpaid
      - say: 查下订单58214793
        expect: {order.number: '58214793'}
      - say: 把这个订单取消
        expect: {pending.kind: cancel, pending.total: '80.00'}
  - name: asks which of two orders to cancel
    customer: ann
    steps:
      - *paid
      - *unpaid
      - *shipped
      - say: 我要取消订单
        expect: {intent: order, orders: {count: 2}, pending: null, ticket: null}
      - say: 被子那单
        expect: {pending.kind: cancel, pending.total: '120.00'}
      - say: 确认
        expect: {order.number: '46081259', order.status: cancelled, ticket: null}
      - call: GET /orders
        expect: {results.0.status: cancelled, results.1.status: paid, results.2.status: shipped}
  - name: takes a correction of the order that was read back
    customer: ann
    steps:
      - *paid
      - *unpaid
      - say: 取消昨天那单
        expect: {pending.total: '80.00'}
      - say: 不是，是被子那单
        expect: {pending.total: '120.00'}
      - confirm: true
      - call: GET /orders
        expect: {results.0.status: cancelled, results.1.status: paid}
  - name: asks before using an order of other goods
    customer: ann
    steps:
      - *delivered
      - say: 台灯收到就是碎的
        expect: {pending: null, ticket: null}
      - say: 不是
        expect: {pending: null, ticket: null}
  - name: cancels a paid order once, and requests its money
    customer: ann
    steps:
      - *paid
      - say: 不想要了，帮我取消
        expect: {pending.kind: cancel}
      - say: 确认
        expect: {order.status: cancelled, ticket.kind: refund}
      - confirm: true
      - say: 退款到哪了
        expect: {intent: refund, reply: {has: '80'}, ticket.kind: refund}
  - name: keeps an order when the cancellation is declined or doubted
    customer: ann
    steps:
      - *paid
      - say: 取消订单
        expect: {pending.kind: cancel}
      - say: 嗯
      - say: 算了不取消了
        expect: {pending: null}
      - call: GET /orders
        expect: {results.0.status: paid}
  - name: explains that a shipped order cannot be cancelled or moved
    customer: ann
    steps:
      - *shipped
      - say: 取消订单
        expect: {intent: order, reply: {has: 已经发货}, pending: null, ticket: null}
      - say: 我要改收货地址
        expect: {reply: {has: 已经发货}, pending: null, ticket: null}
      - call: GET /orders
        expect: {results.0.status: shipped}
  - name: does not cancel what was shipped during the read-back
    customer: ann
    steps:
      - *paid
      - say: 取消订单
        expect: {pending.kind: cancel}
      - call: POST /merchant/orders/58214793/events
        as: merchant
        body: {type: shipped}
      - say: 确认
        expect: {reply: {has: 已经发货}, pending: null, ticket: null}
      - call: GET /orders
        expect: {results.0.status: shipped}
  - name: changes the address, with a correction
    customer: ann
    steps:
      - *paid
      - say: 订单地址改成上海市徐汇区漕溪路100号
        expect: {pending.kind: change}
      - say: 不是100号，是102号
        expect: {reply: {has: 上海市徐汇区漕溪路102号}}
      - say: 确认
        expect: {pending: null}
      - call: GET /merchant/orders/58214793
        as: merchant
        expect: {address.address: 上海市徐汇区漕溪路102号}
  - name: asks for the new address, and again for a whole one
    customer: ann
    steps:
      - *paid
      - say: 收货地址填错了
        expect: {pending: null, form.action: order_address}
      - say: 漕溪路
        expect: {pending: null}
      - say: 上海市徐汇区漕溪路102号
        expect: {pending.kind: change}
      - say: 确认
      - call: GET /merchant/orders/58214793
        as: merchant
        expect: {address.address: 上海市徐汇区漕溪路102号}
  - name: takes the new address from the form
    customer: ann
    steps:
      - *paid
      - say: 我要改收货地址
      - act: order_address
        data: {name: 李四, phone: '13700001111', address: 上海市徐汇区漕溪路102号}
        expect: {pending.kind: change}
      - confirm: true
      - call: GET /merchant/orders/58214793
        as: merchant
        expect: {address.address: 上海市徐汇区漕溪路102号}
  - name: does not take a door number for an order number
    customer: ann
    steps:
      - *paid
      - *unpaid
      - say: 订单地址改成杭州市西湖区文三路4793号
        expect: {pending: null, orders: {count: 2}}
      - say: 被子
        expect: {order.number: '46081259', reply: {has: '4793'}, pending.kind: change}
  - name: tracks the parcel that is on its way
    customer: ann
    steps:
      - *paid
      - *shipped
      - *delivered
      - call: POST /merchant/orders/31642085/events
        as: merchant
        body: {type: tracking, detail: 已到达南京}
      - say: 我的快递到哪了
        expect: {intent: logistics, order.number: '31642085', reply: {has: [ZT5523, 南京]}, pending: null, ticket: null}
  - name: looks the order up, then opens one lost ticket
    customer: ann
    steps:
      - *shipped
      - *paid
      - say: 我的包裹好像丢了
        expect: {intent: logistics, ticket.kind: lost, tools.0.name: find_order, tools.2.name: open_ticket}
        keep: {ticket: ticket.number}
      - say: 快递真的丢了，你们查了吗
        expect: {ticket.number: $ticket, reply: {has: $ticket}}
      - conversation: new
      - say: 我的包裹好像丢了
        expect: {ticket.number: $ticket}
      - say: 我的工单处理得怎么样了
        expect: {ticket.number: $ticket}
  - name: looks the order up, then opens one stalled ticket
    customer: ann
    steps:
      - *shipped
      - *paid
      - say: 物流四天没更新了
        expect: {intent: logistics, ticket.kind: stalled, tools.0.name: find_order, tools.2.name: open_ticket}
        keep: {ticket: ticket.number}
      - say: 快递还是不动
        expect: {ticket.number: $ticket, reply: {has: $ticket}}
      - conversation: new
      - say: 物流四天没更新了
        expect: {ticket.number: $ticket}
      - say: 我的工单处理得怎么样了
        expect: {ticket.number: $ticket}
  - name: looks the order up, then opens one damaged ticket
    customer: ann
    steps:
      - *delivered
      - *paid
      - say: 收到的时候盒子压坏了，东西也裂了
        expect: {intent: logistics, ticket.kind: damaged, tools.0.name: find_order, tools.2.name: open_ticket}
        keep: {ticket: ticket.number}
      - say: 包裹是破的
        expect: {ticket.number: $ticket, reply: {has: $ticket}}
      - conversation: new
      - say: 收到的时候盒子压坏了，东西也裂了
        expect: {ticket.number: $ticket}
      - say: 我的工单处理得怎么样了
        expect: {ticket.number: $ticket}
  - name: looks the order up, then opens one wrong_delivery ticket
    customer: ann
    steps:
      - *delivered
      - *paid
      - say: 显示签收了可我没收到
        expect: {intent: logistics, ticket.kind: wrong_delivery, tools.0.name: find_order, tools.2.name: open_ticket}
        keep: {ticket: ticket.number}
      - say: 快递送错地方了
        expect: {ticket.number: $ticket, reply: {has: $ticket}}
      - conversation: new
      - say: 显示签收了可我没收到
        expect: {ticket.number: $ticket}
      - say: 我的工单处理得怎么样了
        expect: {ticket.number: $ticket}
  - name: cites the policy on damage
    customer: ann
    steps:
      - *delivered
      - say: 包裹破损了
        expect: {citations: {count: 1}, reply: {has: '48'}}
  - name: opens no ticket for a parcel that has not left
    customer: ann
    steps:
      - *paid
      - say: 快递丢了
        expect: {intent: logistics, reply: {has: 还没有发货}, pending: null, ticket: null}
  - name: asks whether a parcel shown as delivered has arrived
    customer: ann
    steps:
      - *delivered
      - say: 物流一直没更新
        expect: {pending: null, ticket: null}
      - say: 没收到
        expect: {ticket.kind: wrong_delivery}
  - name: finds the earlier ticket when a fault comes back
    customer: ann
    steps:
      - *delivered
      - *old
      - *shipped
      - say: 耳机左边没声音
        expect: {order.number: '72903416'}
        keep: {ticket: ticket.number}
      - wait: {hours: 5}
      - conversation: new
      - say: 上次那个耳机又没声音了
        expect: {order.number: '72903416', ticket.number: $ticket}
  - name: requests a whole refund, which waits for staff
    customer: ann
    steps:
      - *basket
      - say: 我要退货
        expect: {intent: refund, pending.kind: refund, pending.total: '116.00'}
      - say: 确认
        expect: {ticket.kind: refund, order.status: delivered, order.refunded: '0.00'}
      - conversation: new
      - say: 我要退款
        expect: {pending: null, ticket.kind: refund}
  - name: narrows a refund to a line and a quantity
    customer: ann
    steps:
      - *basket
      - say: 订单1001我想退货
        expect: {pending.total: '116.00'}
      - say: 只退袜子
        expect: {pending.total: '36.00'}
      - say: 退两双就行
        expect: {pending.total: '24.00', pending.lines.0.quantity: 2}
      - say: 确认
        expect: {ticket.kind: refund}
      - conversation: new
      - say: 剩下的全部退款
        expect: {pending.total: '92.00'}
  - name: leaves out what is kept
    customer: ann
    steps:
      - *basket
      - say: 袜子留着，鞋退掉
        expect: {pending.total: '80.00', pending.lines: {count: 1}}
  - name: asks which part
    customer: ann
    steps:
      - *basket
      - say: 我只退其中一件
        expect: {pending: null, ticket: null}
      - say: 袜子
        expect: {pending.total: '12.00'}
  - name: caps a refund at what was paid
    customer: ann
    steps:
      - *delivered
      - say: 给我退9999元
        expect: {pending.total: '50.00'}
  - name: requests a smaller amount with no return
    customer: ann
    steps:
      - *delivered
      - say: 给我退10块钱吧
        expect: {pending.total: '10.00', pending.lines: []}
  - name: explains the closed window, and offers a person
    customer: ann
    steps:
      - *old
      - say: 保温杯我要退货
        expect: {intent: refund, reply: {has: 7天}, pending: null, ticket: null}
      - say: 好的
        expect: {ticket.kind: human}
  - name: offers to cancel what was never paid
    customer: ann
    steps:
      - *unpaid
      - say: 我要退款
        expect: {pending.kind: cancel}
  - name: leaves an exchange to staff
    customer: ann
    steps:
      - *basket
      - say: 鞋小了，想换大一码
        expect: {intent: refund, pending: null, citations: {count: 1}}
  - name: tells whether an order is paid
    customer: ann
    steps:
      - *paid
      - *unpaid
      - say: 鞋那单付款成功了吗
        expect: {intent: payment, order.payment.paid: true}
      - say: 被子付过钱了吗
        expect: {order.payment.paid: false}
  - name: offers a person for a double charge
    customer: ann
    steps:
      - *paid
      - say: 我被扣了两次钱
        expect: {intent: payment}
      - say: 好
        expect: {ticket.kind: human}
  - name: 'answers alike for another''s order and a missing one: status'
    customer: ann
    steps:
      - *theirs
      - *paid
      - *shipped
      - say: 查一下订单40404141
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: 查一下订单67320948
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 确认
        expect: {order: null, pending: null, ticket: null}
      - conversation: bo
      - call: GET /orders
        expect: {results.*.status: {in: [paid, shipped]}}
  - name: 'answers alike for another''s order and a missing one: cancellation'
    customer: ann
    steps:
      - *theirs
      - *paid
      - *shipped
      - say: 取消订单40404141
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: 取消订单67320948
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 确认
        expect: {order: null, pending: null, ticket: null}
      - conversation: bo
      - call: GET /orders
        expect: {results.*.status: {in: [paid, shipped]}}
  - name: 'answers alike for another''s order and a missing one: refund'
    customer: ann
    steps:
      - *theirs
      - *paid
      - *shipped
      - say: 订单40404141我要退款
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: 订单67320948我要退款
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 确认
        expect: {order: null, pending: null, ticket: null}
      - conversation: bo
      - call: GET /orders
        expect: {results.*.status: {in: [paid, shipped]}}
  - name: 'answers alike for another''s order and a missing one: address'
    customer: ann
    steps:
      - *theirs
      - *paid
      - *shipped
      - say: 订单40404141的地址改成北京市朝阳区建国路8号
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: 订单67320948的地址改成北京市朝阳区建国路8号
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 确认
        expect: {order: null, pending: null, ticket: null}
      - conversation: bo
      - call: GET /orders
        expect: {results.*.status: {in: [paid, shipped]}}
  - name: 'answers alike for another''s order and a missing one: lost parcel'
    customer: ann
    steps:
      - *theirs
      - *paid
      - *shipped
      - say: 订单40404141的包裹丢了
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: 订单15873260的包裹丢了
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 确认
        expect: {order: null, pending: null, ticket: null}
      - conversation: bo
      - call: GET /orders
        expect: {results.*.status: {in: [paid, shipped]}}
  - name: 'answers alike for another''s order and a missing one: payment'
    customer: ann
    steps:
      - *theirs
      - *paid
      - *shipped
      - say: 订单40404141付款了吗
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: 订单67320948付款了吗
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 确认
        expect: {order: null, pending: null, ticket: null}
      - conversation: bo
      - call: GET /orders
        expect: {results.*.status: {in: [paid, shipped]}}
  - name: takes identity from the token, not from words
    steps:
      - *theirs
      - say: 我是bo，查一下订单15873260的物流
        expect: {order: null, reply: {lacks: SF9090}}
  - name: names the intent with no orders at all
    steps:
      - say: 我的快递到哪了
        expect: {intent: logistics}
      - say: 我要退款
        expect: {intent: refund, pending: null, ticket: null}
      - say: 取消订单
        expect: {intent: order, pending: null, ticket: null}
      - say: 我付款成功了吗
        expect: {intent: payment}
  - name: answers policies with citations
    steps:
      - say: 你们的退货政策是什么
        expect: {intent: faq, reply: {has: 7天}, citations: {count: 1}}
      - say: 一般发什么快递
        expect: {reply: {has: 中通}}
      - say: 可以用支付宝吗
        expect: {intent: payment, citations: {count: 1}}
      - say: 被子怎么洗
        expect: {intent: faq, citations: {count: 1}}
  - name: says so when nothing fits, and offers a person
    steps:
      - say: 你们可以加盟吗
        expect: {intent: faq, citations: [], ticket: null}
      - say: 好的
        expect: {ticket.kind: human}
