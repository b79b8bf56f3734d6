shop: air
terms:
  - &shop {command: [create_merchant, air, --language, en]}
  - &flights {command: [import_flights, $folder/flights_en.csv, --merchant, air, --days, 15]}
  - &search {say: I need a flight from Boston to Denver next Friday, expect: {intent: flight, products.*.price: [240, 199, 149]}}
  - &name {say: "Ann Lee, passport E12345678", expect: {pending.kind: order, reply: {lacks: E12345678}}}
  - &issue {say: "yes", expect: {order.status: placed}, keep: {number: order.number}}
cases:
  - name: books, changes and cancels
    steps:
      - *shop
      - *flights
      - *search
      - {say: the 1:30 one, expect: {form.action: passengers, reply: {has: [30 minutes, $229]}}}
      - *name
      - *issue
      - {say: change my flight, expect: {reply: {has: $50}, pending: null}}
      - {say: a day later, expect: {reply: {has: Saturday}}}
      - {say: the earliest one, expect: {pending.kind: change, pending.total: 91}}
      - {say: "yes", expect: {order.number: $number, order.total: 320}}
      - {say: cancel my flight, expect: {pending.kind: cancel, pending.total: 125}}
      - {say: "yes", expect: {order.status: cancelled}}
  - name: asks for what is missing
    steps:
      - *shop
      - *flights
      - {say: I'd like to book a flight, expect: {intent: flight}}
      - {say: to San Fransisco, expect: {slots.destination: San Francisco}}
      - {say: NYC, expect: {slots.origin: New York}}
      - {say: the day after tomorrow, expect: {products.0.price: 320}}
      - {say: "how much baggage can I take?", expect: {reply: {has: 23 kg}, form: null}}
      - {say: OK, expect: {form.action: passengers}}
      - {say: John Smith, expect: {reply: {has: John Smith}}}
      - {say: one two three four five six seven eight nine, expect: {pending.total: 355}}
  - name: refines by price, airline and cabin
    steps:
      - *shop
      - *flights
      - *search
      - {say: "anything cheaper?", expect: {products.0.price: 149}}
      - {say: not JetBlue, expect: {products.*.price: [199, 240]}}
      - {say: "what about business class?", expect: {products.*.price: [780]}}
  - name: offers nearby days when a day is sold out
    customer: ann
    steps:
      - *shop
      - *flights
      - {say: four business class tickets from Boston to Denver in five days}
      - {say: "yes", expect: {form.fields: {count: 8}}}
      - conversation: bob
      - {say: nine tickets from New York to San Francisco in five days}
      - {say: "yes"}
      - conversation: cat
      - {say: nine tickets from New York to San Francisco in five days}
      - {say: "yes"}
      - conversation: dan
      - {say: three tickets from New York to San Francisco in five days, expect: {reply: {has: sold out}, products: {count: 3}}, keep: {near: products.0.sku}}
      - {say: "yes", expect: {products.*.sku: [$near]}}
  - name: hands a fare above the cap to a person
    steps:
      - *shop
      - *flights
      - {say: a flight from New York to London in three days, expect: {products.0.price: 12500}}
      - {say: book it, expect: {ticket.kind: human, pending: null, form: null}}
  - name: a strict fare cannot be changed
    steps:
      - *shop
      - *flights
      - *search
      - {say: I'll take the JetBlue flight, expect: {products.0.price: 149}}
      - {<<: *name, expect: {reply: {has: no changes}}}
      - *issue
      - {say: move my flight to Saturday, expect: {pending: null, reply: {has: allows no changes}}}
      - {say: I want a refund for my flight, expect: {pending.kind: cancel, pending.total: 149}}
  - name: looks a booking up by passenger
    customer: ann
    steps:
      - *shop
      - *flights
      - *search
      - {say: the first one}
      - *name
      - *issue
      - conversation: new
      - {say: look up the booking for Ann Lee, expect: {order.number: $number}}
      - {say: "what time does my flight land?", expect: {reply: {has: "10:05"}}}
      - {say: find the booking for Bob Stone, expect: {order: null}}
  - name: gives up and frees the seats
    steps:
      - *shop
      - *flights
      - {say: two seats from Boston to Denver in four days in the evening}
      - {say: "yes", expect: {form.action: passengers}}
      - {say: never mind, expect: {form: null}}
      - conversation: guest
      - {say: two seats from Boston to Denver in four days in the evening, expect: {products.*.price: [149]}}
  - name: a shop with no flights says so kindly
    steps:
      - *shop
      - {say: book a flight from Boston to Denver tomorrow, expect: {intent: flight, products: [], reply: {has: don't sell flights}}}
