shop: demo-en
terms:
  - &again {conversation: new}
  - &later {wait: {hours: 1}}
  - &patrol {task: sessions_app.memory.tasks.distil}
  - &nothing {call: GET /me/memories, expect: {results: []}}
  - &address {address: {name: Ann Lee, phone: "202 555 0143", address: "1 Elm St, Salem, OR 97301"}}
cases:
  - name: a size is used in the next conversation, and said to be
    customer: ann
    steps: [{say: Remember I wear a size 10}, *again, {say: I need running shoes, expect: {reply: {has: usual size 10}, products.*.selected.Size: "10"}}]
  - name: a size said in passing, without punctuation
    customer: ann
    steps: [{say: um im usually a nine do you have hiking boots, expect: {intent: recommend}}, *again, {say: show me sneakers, expect: {reply: {has: size 9}}}]
  - name: a fact and a request in one breath
    customer: ann
    steps: [{say: "Remember I'm a medium and show me t-shirts", expect: {products: {present: true}}}, *again, {say: show me jackets, expect: {products.0.selected.Size: M}}]
  - name: a new size replaces the old
    customer: ann
    steps: [{say: I wear a 9}, *again, {say: "I've gone up to a size 10"}, *again, {call: GET /me/memories, expect: {results.*.text: [your shoe size is 10]}}]
  - name: a size is learnt from an order
    customer: ann
    steps:
      - orders: [{number: B1, status: delivered, sku: RUN-01-05, price: 79}]
      - *patrol
      - *again
      - {say: show me hiking boots, expect: {reply: {has: usual size}}}
  - name: a gift order leaves the size alone
    customer: ann
    steps:
      - *address
      - say: black running shoes in size 11 for my brother
      - {say: "I'll take the first one", expect: {pending.kind: order}}
      - confirm: true
      - *again
      - *nothing
  - name: shopping for oneself again after a gift
    customer: ann
    steps: [{say: I wear a 10}, *again, {say: a gift for my mom}, {say: now running shoes for myself, expect: {reply: {has: usual size 10}}}]
  - name: a dislike said while browsing lasts
    customer: ann
    steps: [{say: show me headphones}, {say: "I don't like Hushwell", expect: {intent: recommend}}, *again, {say: I need headphones, expect: {products.*.title: {lacks: Hushwell}}}]
  - name: a refusal for this search does not last
    customer: ann
    steps: [{say: show me headphones}, {say: not Hushwell}, {say: I like the second one}, *again, *nothing]
  - name: a liked brand comes first
    customer: ann
    steps: [{say: Sonnara is my favourite brand}, *again, {say: show me headphones, expect: {products.0.title: {has: Sonnara}}}]
  - name: a liked colour is the one shown
    customer: ann
    steps: [{say: I love blue}, *again, {say: show me t-shirts, expect: {products.0.selected.Color: Blue}}]
  - name: an allergen is kept away
    customer: ann
    steps: [{say: Wool gives me a rash}, *again, {say: I need a winter quilt, expect: {products.*.title: {lacks: wool}}}]
  - name: an allergy can be taken back
    customer: ann
    steps: [{say: "I'm allergic to wool"}, *again, {say: "I'm not allergic to wool anymore"}, *again, *nothing]
  - name: a usual budget is kept to
    customer: ann
    steps: [{say: I never spend more than $50 on headphones}, *again, {say: show me headphones, expect: {products.0.price: {max: 50}}}]
  - name: an old search budget fades
    customer: ann
    steps: [{say: headphones under $50}, {wait: {days: 200}}, *again, {say: show me headphones, expect: {reply: {lacks: usual budget}}}]
  - name: a note about someone else is kept and not applied
    customer: ann
    steps: [{say: Remember my wife wears a size 7}, *again, {say: I need running shoes, expect: {reply: {lacks: usual size}}}, {say: what do you remember about me, expect: {reply: {has: wife}}}]
  - name: a deleted memory is not learnt again
    customer: ann
    steps:
      - say: "I'm allergic to wool, do you have pillows?"
      - {call: GET /me/memories, keep: {id: results.0.id}}
      - call: DELETE /me/memories/$id
      - *later
      - *patrol
      - *again
      - {call: GET /me/memories/export, expect: {"": {lacks: wool}}}
  - name: a forgotten fact can be told again
    customer: ann
    steps: [{say: I wear a 10}, {say: forget my shoe size}, *again, {say: I wear an 11}, *again, {say: "what's my size?", expect: {reply: {has: "11"}}}]
  - name: forget it is no request to forget
    customer: ann
    steps: [{say: I wear a 10}, *again, {say: forget it}, {say: "don't forget my size"}, {say: "did you forget my size?", expect: {reply: {has: "10"}}}]
  - name: forgetting everything
    customer: ann
    steps: [{say: I hate pink}, *again, {say: Delete everything you know about me}, *again, {say: "What do you know about me?", expect: {reply: {lacks: pink}}}, *nothing]
  - name: an earlier conversation is found by its subject
    customer: ann
    steps: [{say: I need a tent for a trip to Norway}, *again, {say: show me kettles}, *later, *patrol, *again, {say: "Do you remember what I said about Norway?", expect: {reply: {has: tent}}}]
  - name: a reorder finds the coffee
    customer: ann
    steps:
      - orders: [{number: B2, status: delivered, sku: COF-01, price: 16, days_ago: 30}]
      - *address
      - *again
      - {say: order the same coffee as last time, expect: {pending.lines.0.sku: COF-01}}
  - name: a fault that returns finds the earlier ticket
    customer: ann
    steps:
      - orders: [{number: B3, status: delivered, sku: EAR-01-01, price: 29, days_ago: 5}]
      - {say: my earbuds arrived broken, keep: {first: ticket.number}}
      - *again
      - {call: GET /me/memories, expect: {results.*.text: {any: {has: $first}}}}
      - {say: those earbuds have stopped working again, expect: {order.number: B3, reply: {has: $first}}}
  - name: the retention period is applied
    customer: ann
    steps: [{say: I wear a 10}, {wait: {days: 366}}, {task: sessions_app.memory.tasks.tidy}, *again, *nothing]
