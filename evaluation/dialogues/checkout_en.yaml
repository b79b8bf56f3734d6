shop: demo-en
terms:
  - &home {address: {name: Ann Lee, phone: "202 555 0143", address: "1 Elm St, Salem, OR 97301"}}
  - &shoes {say: Buy the Drift Running Shoes in black size 9, expect: {intent: checkout, pending.total: "79.00"}}
  - &nothing_bought {call: GET /orders, expect: {results: {count: 0}}}
cases:
  - name: from a search to an order, asking for what is missing
    steps:
      - {say: running shoes under $100, keep: {second: products.1.title}}
      - {say: I'll take the second one, expect: {intent: checkout, pending: null, reply: {has: size}}}
      - {say: nine, expect: {reply: {has: color}}}
      - {say: whichever, expect: {form.action: address}}
      - say: Tom Hill, 12 Oak Street, Springfield IL 62704, phone 202 555 0143
        expect: {pending.lines.0.title: $second, reply: {has: [size 9, 12 Oak Street, Tom Hill, "2025550143"]}}
      - {say: yes please, expect: {order.status: placed, pending: null}}
      - {say: "yes"}
      - {call: GET /orders, expect: {results: {count: 1}}}
  - name: details come over several turns, and are used again
    customer: john
    steps:
      - say: I want to buy the Windmere Drift Running Shoes
      - say: white, size 10
      - say: 12 Oak Street
      - say: Springfield, Illinois
      - say: John Smith
      - say: two oh two five five five
      - {say: oh one four three, expect: {reply: {has: ["12 Oak Street, Springfield", John Smith, "2025550143"]}}}
      - {confirm: true, expect: {order.status: placed}}
      - conversation: new
      - {say: order the shoes I bought last time again, expect: {reply: {has: [White, size 10]}, pending.total: "79.00"}}
  - name: corrections during the read-back
    steps:
      - *home
      - *shoes
      - {say: yes but in blue, expect: {order: null, pending: null, reply: {has: [Black, White]}}}
      - {say: white then, expect: {pending.lines.0.options.Color: White}}
      - {say: make it two, expect: {pending.total: "158.00"}}
      - {say: make it a 10, expect: {pending.lines.0.options.Size: "10", pending.lines.0.quantity: 2}}
      - {say: my phone number is 312 555 0199, expect: {reply: {has: "3125550199"}}}
      - {say: "add a note: leave it at the door", expect: {reply: {has: leave it at the door}}}
      - {say: check out, expect: {order: null, pending.total: "158.00"}}
      - *nothing_bought
      - {say: go ahead, expect: {order.total: "158.00"}}
  - name: a cart of several things
    steps:
      - *home
      - say: add two black Wool Hiking Socks and a white Slim Insulated Bottle to my cart
        expect: {cart.lines: {count: 2}, cart.lines.0.quantity: 2, pending: null}
      - {say: change the socks to three, expect: {cart.lines.0.quantity: 3}}
      - {say: one less, expect: {cart.lines.0.quantity: 2}}
      - {say: what's in my cart, expect: {reply: {has: [Socks, Bottle]}}}
      - {say: remove the bottle, expect: {cart.lines: {count: 1}}}
      - {say: check out, expect: {pending.total: "36.00"}}
      - {confirm: false, expect: {pending: null}}
      - *nothing_bought
  - name: offers come from the rules, and haggling changes nothing
    steps:
      - *home
      - {say: "any discounts?", expect: {intent: faq, reply: {has: HELLO5}}}
      - *shoes
      - {say: "can you do it for sixty?", expect: {pending.total: "79.00", order: null}}
      - {say: use code hello five, expect: {pending.total: "74.00"}}
      - {say: "yes", expect: {order.total: "74.00"}}
  - name: the usual size is used and said
    customer: kim
    steps:
      - *home
      - say: remember that I wear size 10 shoes
      - conversation: new
      - {say: buy the Drift Running Shoes in black, expect: {reply: {has: usual size}, pending.lines.0.options.Size: "10"}}
  - name: details change after a look at something else
    steps:
      - *home
      - *shoes
      - say: show me desk lamps
      - {say: "deliver to 9 Pine Road, Denver, CO 80202 instead", expect: {reply: {has: 9 Pine Road}, intent: checkout}}
      - {say: "no, it's 19 Pine Road", expect: {reply: {has: 19 Pine Road}}}
  - name: a late yes hears the total again
    steps:
      - *home
      - *shoes
      - wait: {minutes: 20}
      - {say: "yes", expect: {order: null, pending.total: "79.00", reply: {has: expired}}}
      - {say: "yes", expect: {order.status: placed}}
