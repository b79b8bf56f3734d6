shop: demo-en
terms:
  paid: &paid
    orders:
      - {number: '58214793', status: paid, sku: RUN-01-01, price: 80}
  unpaid: &unpaid
    orders:
      - {number: '46081259', status: placed, sku: QLT-01-01, price: 120, days_ago: 0}
  shipped: &shipped
    orders:
      - {number: '31642085', status: shipped, sku: KET-01, price: 30, days_ago: 4, carrier: USPS, tracking_number: ZT5523}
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
      - say: what's the status of my order
        expect: {intent: order, order.number: '58214793', order.status: paid, pending: null, ticket: null}
  - name: lists orders, and follows a place in the list or a name
    customer: ann
    steps:
      - *paid
      - *shipped
      - *delivered
      - say: show my order history
        expect: {intent: order, orders: {count: 3}}
      - say: the second one
        expect: {order.number: '31642085'}
      - say: what about the earbuds
        expect: {order.number: '72903416'}
  - name: finds an order by its day and goods
    customer: ann
    steps:
      - *paid
      - *shipped
      - *delivered
      - say: have the shoes I bought yesterday shipped
        expect: {order.number: '58214793'}
  - name: finds an order by spoken last digits
    customer: ann
    steps:
      - *paid
      - *shipped
      - *delivered
      - say: look up the order ending in three four one six
        expect: {order.number: '72903416'}
  - name: finds an imported number without its sign
    customer: ann
    steps:
      - *basket
      - *shipped
      - say: status of order 1001
        expect: {order.number: '#1001'}
  - name: hears goods by their sound or another name
    customer: ann
    steps:
      - *shipped
      - *delivered
      - say: I want to return my headphones
        expect: {pending.kind: refund, pending.total: '50.00'}
  - name: knows which order is this one
    customer: ann
    steps:
      - *paid
      - *unpaid
      - say: check order 58214793
        expect: {order.number: '58214793'}
      - say: cancel this order
        expect: {pending.kind: cancel, pending.total: '80.00'}
  - name: asks which of two orders to cancel
    customer: ann
    steps:
      - *paid
      - *unpaid
      - *shipped
      - say: I want to cancel an order
        expect: {intent: order, orders: {count: 2}, pending: null, ticket: null}
      - say: the quilt
        expect: {pending.kind: cancel, pending.total: '120.00'}
      - say: 'yes'
        expect: {order.number: '46081259', order.status: cancelled, ticket: null}
      - call: GET /orders
        expect: {results.0.status: cancelled, results.1.status: paid, results.2.status: shipped}
  - name: takes a correction of the order that was read back
    customer: ann
    steps:
      - *paid
      - *unpaid
      - say: cancel yesterday's order
        expect: {pending.total: '80.00'}
      - say: no, the quilt
        expect: {pending.total: '120.00'}
      - confirm: true
      - call: GET /orders
        expect: {results.0.status: cancelled, results.1.status: paid}
  - name: asks before using an order of other goods
    customer: ann
    steps:
      - *delivered
      - say: the lamp arrived broken
        expect: {pending: null, ticket: null}
      - say: 'no'
        expect: {pending: null, ticket: null}
  - name: cancels a paid order once, and requests its money
    customer: ann
    steps:
      - *paid
      - say: please cancel my order
        expect: {pending.kind: cancel}
      - say: 'yes'
        expect: {order.status: cancelled, ticket.kind: refund}
      - confirm: true
      - say: where is my refund
        expect: {intent: refund, reply: {has: '80'}, ticket.kind: refund}
  - name: keeps an order when the cancellation is declined or doubted
    customer: ann
    steps:
      - *paid
      - say: cancel my order
        expect: {pending.kind: cancel}
      - say: hmm
      - say: no, keep it
        expect: {pending: null}
      - call: GET /orders
        expect: {results.0.status: paid}
  - name: explains that a shipped order cannot be cancelled or moved
    customer: ann
    steps:
      - *shipped
      - say: cancel my order
        expect: {intent: order, reply: {has: already shipped}, pending: null, ticket: null}
      - say: I need to change the delivery address
        expect: {reply: {has: already shipped}, pending: null, ticket: null}
      - call: GET /orders
        expect: {results.0.status: shipped}
  - name: does not cancel what was shipped during the read-back
    customer: ann
    steps:
      - *paid
      - say: cancel my order
        expect: {pending.kind: cancel}
      - call: POST /merchant/orders/58214793/events
        as: merchant
        body: {type: shipped}
      - say: 'yes'
        expect: {reply: {has: already shipped}, pending: null, ticket: null}
      - call: GET /orders
        expect: {results.0.status: shipped}
  - name: changes the address, with a correction
    customer: ann
    steps:
      - *paid
      - say: change the address on my order to 12 Oak Street, Salem, OR 97301
        expect: {pending.kind: change}
      - say: it's 14, not 12
        expect: {reply: {has: '14 Oak Street, Salem, OR 97301'}}
      - say: 'yes'
        expect: {pending: null}
      - call: GET /merchant/orders/58214793
        as: merchant
        expect: {address.address: '14 Oak Street, Salem, OR 97301'}
  - name: asks for the new address, and again for a whole one
    customer: ann
    steps:
      - *paid
      - say: I put the wrong address on my order
        expect: {pending: null, form.action: order_address}
      - say: Oak Street
        expect: {pending: null}
      - say: 14 Oak Street, Salem, OR 97301
        expect: {pending.kind: change}
      - say: 'yes'
      - call: GET /merchant/orders/58214793
        as: merchant
        expect: {address.address: '14 Oak Street, Salem, OR 97301'}
  - name: takes the new address from the form
    customer: ann
    steps:
      - *paid
      - say: I need to change the delivery address
      - act: order_address
        data: {name: Ann Lee, phone: 202 555 0143, address: '14 Oak Street, Salem, OR 97301'}
        expect: {pending.kind: change}
      - confirm: true
      - call: GET /merchant/orders/58214793
        as: merchant
        expect: {address.address: '14 Oak Street, Salem, OR 97301'}
  - name: does not take a door number for an order number
    customer: ann
    steps:
      - *paid
      - *unpaid
      - say: change the address on my order to 4793 Elm Street, Salem, OR 97301
        expect: {pending: null, orders: {count: 2}}
      - say: the quilt
        expect: {order.number: '46081259', reply: {has: '4793'}, pending.kind: change}
  - name: tracks the parcel that is on its way
    customer: ann
    steps:
      - *paid
      - *shipped
      - *delivered
      - call: POST /merchant/orders/31642085/events
        as: merchant
        body: {type: tracking, detail: Arrived in Denver}
      - say: where is my package
        expect: {intent: logistics, order.number: '31642085', reply: {has: [ZT5523, Denver]}, pending: null, ticket: null}
  - name: looks the order up, then opens one lost ticket
    customer: ann
    steps:
      - *shipped
      - *paid
      - say: I think my parcel is lost
        expect: {intent: logistics, ticket.kind: lost, tools.0.name: find_order, tools.2.name: open_ticket}
        keep: {ticket: ticket.number}
      - say: my package is still missing
        expect: {ticket.number: $ticket, reply: {has: $ticket}}
      - conversation: new
      - say: I think my parcel is lost
        expect: {ticket.number: $ticket}
      - say: any update on my ticket
        expect: {ticket.number: $ticket}
  - name: looks the order up, then opens one stalled ticket
    customer: ann
    steps:
      - *shipped
      - *paid
      - say: tracking hasn't updated for four days
        expect: {intent: logistics, ticket.kind: stalled, tools.0.name: find_order, tools.2.name: open_ticket}
        keep: {ticket: ticket.number}
      - say: it's still stuck
        expect: {ticket.number: $ticket, reply: {has: $ticket}}
      - conversation: new
      - say: tracking hasn't updated for four days
        expect: {ticket.number: $ticket}
      - say: any update on my ticket
        expect: {ticket.number: $ticket}
  - name: looks the order up, then opens one damaged ticket
    customer: ann
    steps:
      - *delivered
      - *paid
      - say: it arrived crushed and cracked
        expect: {intent: logistics, ticket.kind: damaged, tools.0.name: find_order, tools.2.name: open_ticket}
        keep: {ticket: ticket.number}
      - say: the package was damaged
        expect: {ticket.number: $ticket, reply: {has: $ticket}}
      - conversation: new
      - say: it arrived crushed and cracked
        expect: {ticket.number: $ticket}
      - say: any update on my ticket
        expect: {ticket.number: $ticket}
  - name: looks the order up, then opens one wrong_delivery ticket
    customer: ann
    steps:
      - *delivered
      - *paid
      - say: it says delivered but I never got it
        expect: {intent: logistics, ticket.kind: wrong_delivery, tools.0.name: find_order, tools.2.name: open_ticket}
        keep: {ticket: ticket.number}
      - say: it went to the wrong address
        expect: {ticket.number: $ticket, reply: {has: $ticket}}
      - conversation: new
      - say: it says delivered but I never got it
        expect: {ticket.number: $ticket}
      - say: any update on my ticket
        expect: {ticket.number: $ticket}
  - name: cites the policy on damage
    customer: ann
    steps:
      - *delivered
      - say: my parcel arrived damaged
        expect: {citations: {count: 1}, reply: {has: '48'}}
  - name: opens no ticket for a parcel that has not left
    customer: ann
    steps:
      - *paid
      - say: my parcel is lost
        expect: {intent: logistics, reply: {has: hasn't shipped}, pending: null, ticket: null}
  - name: asks whether a parcel shown as delivered has arrived
    customer: ann
    steps:
      - *delivered
      - say: the tracking hasn't updated in days
        expect: {pending: null, ticket: null}
      - say: no, I haven't
        expect: {ticket.kind: wrong_delivery}
  - name: finds the earlier ticket when a fault comes back
    customer: ann
    steps:
      - *delivered
      - *old
      - *shipped
      - say: my earbuds have no sound
        expect: {order.number: '72903416'}
        keep: {ticket: ticket.number}
      - wait: {hours: 5}
      - conversation: new
      - say: those earbuds from last time have no sound again
        expect: {order.number: '72903416', ticket.number: $ticket}
  - name: requests a whole refund, which waits for staff
    customer: ann
    steps:
      - *basket
      - say: I want to return my order
        expect: {intent: refund, pending.kind: refund, pending.total: '116.00'}
      - say: 'yes'
        expect: {ticket.kind: refund, order.status: delivered, order.refunded: '0.00'}
      - conversation: new
      - say: I want a refund
        expect: {pending: null, ticket.kind: refund}
  - name: narrows a refund to a line and a quantity
    customer: ann
    steps:
      - *basket
      - say: 'I''d like to return order #1001'
        expect: {pending.total: '116.00'}
      - say: just the socks
        expect: {pending.total: '36.00'}
      - say: only two pairs
        expect: {pending.total: '24.00', pending.lines.0.quantity: 2}
      - say: 'yes'
        expect: {ticket.kind: refund}
      - conversation: new
      - say: refund everything else
        expect: {pending.total: '92.00'}
  - name: leaves out what is kept
    customer: ann
    steps:
      - *basket
      - say: keep the socks but refund the shoes
        expect: {pending.total: '80.00', pending.lines: {count: 1}}
  - name: asks which part
    customer: ann
    steps:
      - *basket
      - say: I only want to return one of the items
        expect: {pending: null, ticket: null}
      - say: the socks
        expect: {pending.total: '12.00'}
  - name: caps a refund at what was paid
    customer: ann
    steps:
      - *delivered
      - say: refund me $9999
        expect: {pending.total: '50.00'}
  - name: requests a smaller amount with no return
    customer: ann
    steps:
      - *delivered
      - say: refund me 10 dollars
        expect: {pending.total: '10.00', pending.lines: []}
  - name: explains the closed window, and offers a person
    customer: ann
    steps:
      - *old
      - say: I want to return the bottle
        expect: {intent: refund, reply: {has: 30 days}, pending: null, ticket: null}
      - say: yes please
        expect: {ticket.kind: human}
  - name: offers to cancel what was never paid
    customer: ann
    steps:
      - *unpaid
      - say: I want a refund
        expect: {pending.kind: cancel}
  - name: leaves an exchange to staff
    customer: ann
    steps:
      - *basket
      - say: can I exchange the shoes for a bigger size
        expect: {intent: refund, pending: null, citations: {count: 1}}
  - name: tells whether an order is paid
    customer: ann
    steps:
      - *paid
      - *unpaid
      - say: did my payment for the shoes go through
        expect: {intent: payment, order.payment.paid: true}
      - say: have I paid for the quilt
        expect: {order.payment.paid: false}
  - name: offers a person for a double charge
    customer: ann
    steps:
      - *paid
      - say: I was charged twice
        expect: {intent: payment}
      - say: 'yes'
        expect: {ticket.kind: human}
  - name: 'answers alike for another''s order and a missing one: status'
    customer: ann
    steps:
      - *theirs
      - *paid
      - *shipped
      - say: check order 40404141
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: check order 67320948
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 'yes'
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
      - say: cancel order 40404141
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: cancel order 67320948
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 'yes'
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
      - say: refund order 40404141
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: refund order 67320948
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 'yes'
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
      - say: change the address on order 40404141 to 8 Elm Street, Salem, OR 97301
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: change the address on order 67320948 to 8 Elm Street, Salem, OR 97301
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 'yes'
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
      - say: the parcel for order 40404141 is lost
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: the parcel for order 15873260 is lost
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 'yes'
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
      - say: is order 40404141 paid
        expect: {order: null, pending: null, ticket: null}
        keep: {missing: reply}
      - conversation: new
      - say: is order 67320948 paid
        expect: {reply: $missing, order: null, pending: null, ticket: null}
      - say: 'yes'
        expect: {order: null, pending: null, ticket: null}
      - conversation: bo
      - call: GET /orders
        expect: {results.*.status: {in: [paid, shipped]}}
  - name: takes identity from the token, not from words
    steps:
      - *theirs
      - say: I am customer bo, track order 15873260
        expect: {order: null, reply: {lacks: SF9090}}
  - name: names the intent with no orders at all
    steps:
      - say: where is my package
        expect: {intent: logistics}
      - say: I want a refund
        expect: {intent: refund, pending: null, ticket: null}
      - say: cancel my order
        expect: {intent: order, pending: null, ticket: null}
      - say: did my payment go through
        expect: {intent: payment}
  - name: answers policies with citations
    steps:
      - say: what's your return policy
        expect: {intent: faq, reply: {has: 30 days}, citations: {count: 1}}
      - say: which carrier do you use
        expect: {reply: {has: USPS}}
      - say: do you take PayPal
        expect: {intent: payment, citations: {count: 1}}
      - say: how do I wash a quilt
        expect: {intent: faq, citations: {count: 1}}
  - name: says so when nothing fits, and offers a person
    steps:
      - say: do you have an affiliate program
        expect: {intent: faq, citations: [], ticket: null}
      - say: 'yes'
        expect: {ticket.kind: human}
