shop: demo-en
terms:
  shoes: &shoes {say: running shoes under $100 for 5k runs, keep: {first: products.0.title, second: products.1.title, third: products.2.title, titles: products.*.title}}
cases:
  - name: shows three in budget, with reasons, and then cheaper ones
    steps:
      - say: I need running shoes under a hundred bucks, I run 5k most days
        expect:
          intent: recommend
          products: {count: 3}
          products.*.price: {max: 100}
          products.*.title: {has: running shoes}
          products.*.reason: {present: true}
          slots.category: running shoes
          slots.budget_max: 100
        keep: {price: products.0.price}
      - {say: anything cheaper?, expect: {products.*.price: {under: $price}}}
  - name: asks which kind of shoe
    steps:
      - {say: I need shoes, expect: {products: [], reply: {has: [running shoes, "?"]}}}
      - {say: for hiking, expect: {products.*.title: {has: hiking}}}
  - name: moves on at whatever
    steps:
      - {say: I need shoes}
      - {say: whatever, expect: {products: {count: 3}, reply: {lacks: "?"}}}
  - name: says what the shop sells
    steps:
      - {say: what do you sell, expect: {reply: {has: [Home, Sport]}}}
      - {say: electronics, expect: {intent: recommend}}
      - {say: speakers, expect: {products.*.title: {has: speaker}}}
  - name: returns to its question after a digression
    steps:
      - {say: I need shoes}
      - {say: what's the capital of France, expect: {intent: out_of_scope, reply: {has: which kind}}}
      - {say: basketball, expect: {products.*.title: {has: basketball}}}
  - name: a correction keeps the budget
    steps:
      - {say: headphones under eighty bucks}
      - {say: "not headphones, a speaker", expect: {products.*.title: {has: speaker}, products.*.price: {max: 80}}}
  - name: a new topic drops the budget
    steps:
      - {say: a water bottle under $25}
      - {say: I'm also looking for a tablet, expect: {products.*.category: {has: tablets}, slots.budget_max: null}}
  - name: refuses a brand and a colour
    steps:
      - *shoes
      - {say: anything but Windmere, expect: {products.*.brand: {not: Windmere}}}
      - {say: not black, expect: {products.*.selected.Color: {not: Black}, products.*.brand: {not: Windmere}}}
  - name: narrows to a colour and a size
    steps:
      - *shoes
      - {say: show me blue ones in size 9, expect: {products.*.selected.Color: Blue, products.*.selected.Size: 9}}
  - name: raises and lifts the budget
    steps:
      - {say: running shoes under $60}
      - {say: between 120 and 150 dollars, expect: {products.*.price: {min: 120, max: 150}, slots.budget_min: 120}}
      - {say: never mind the price, expect: {intent: recommend, slots.budget_max: null}}
  - name: shows more without repeats
    steps:
      - *shoes
      - {say: show me more, expect: {products.*.title: {not_in: $titles}}}
      - {say: go back, expect: {products.*.title: $titles}}
  - name: drops one that is refused
    steps:
      - *shoes
      - {say: not the first one, expect: {products.*.title: {not: $first}}}
  - name: stretches the budget and says so
    steps:
      - {say: running shoes under $40, expect: {relaxed: budget, reply: {has: "52"}, products.*.price: {max: 52}}}
      - {say: something better, expect: {products.*.price: {over: 49}}}
  - name: lets an offer go
    steps:
      - {say: a quilt under twenty bucks, expect: {products: [], reply: {has: lowest price}}}
      - {say: no thanks, expect: {products: []}}
  - name: admits what it does not sell
    steps:
      - {say: I'm looking for a lawn mower, expect: {intent: recommend, products: [], reply: {has: don't have}}}
      - {say: I want Sony headphones, expect: {reply: {has: [no exact match, sony]}}}
  - name: forgives typos
    steps:
      - {say: wireles earbds under 50, expect: {products.*.title: {has: earbuds}, reply: {lacks: no exact match}}, keep: {second: products.1.title}}
      - {say: how much is the secnd one, expect: {products.*.title: [$second]}}
  - name: answers about the product pointed at
    steps:
      - *shoes
      - {say: how much is the second one, expect: {intent: product_question, products.*.title: [$second]}}
      - {say: does it come in purple, expect: {reply: {has: [don't have, purple]}}}
      - {say: do you have it in size 9, expect: {products.0.selected.Size: 9}}
      - {say: what is it made of, expect: {reply: {has: mesh}}}
      - {say: where is it made, expect: {reply: {has: doesn't say}}}
  - name: repeats a question for another product
    steps:
      - *shoes
      - {say: how heavy is the first one, expect: {reply: {matches: '\d+ g'}}}
      - {say: and the third?, expect: {reply: {matches: '\d+ g'}, products.*.title: [$third]}}
  - name: picks one out and goes on to buy it
    steps:
      - *shoes
      - {say: the third one, expect: {products.*.title: [$third], pending: null}}
      - {say: "yes", expect: {intent: checkout, order: null}}
  - name: compares by real differences
    steps:
      - *shoes
      - {say: compare the first and the third, expect: {intent: compare, comparison.products: [$first, $third]}}
      - {say: which is lighter, expect: {intent: compare, reply: {has: going by the listings}}}
  - name: compares by name
    steps:
      - {say: what's the difference between the Drift and the Feather, expect: {products: {count: 2}, reply: {has: "10 less"}}}
      - {say: tell me more about the Drift, expect: {products.*.title: {has: drift}, reply: {has: cushioning}}}
  - name: compares by the button
    steps:
      - {say: running shoes, keep: {one: products.0.sku, other: products.1.sku}}
      - {act: compare, data: {skus: [$one, $other]}, expect: {intent: compare, comparison.rows.0.name: Price}}
      - {act: compare, data: {skus: [$one]}, status: 400}
      - {act: compare, data: {skus: [$one, nothing]}, status: 404}
  - name: says it again, and starts over
    steps:
      - {say: a desk lamp under $60, keep: {said: reply}}
      - {say: say that again, expect: {reply: $said}}
      - {say: start over, expect: {slots.category: null}}
  - name: finds two things at once
    steps:
      - {say: I need a keyboard and a mouse, expect: {products.0.title: {has: keyboard}, products.1.title: {has: mouse}}}
      - {say: how much is the second one, expect: {products.*.title: {has: mouse}}}
  - name: says when refusals leave nothing
    steps:
      - {say: a rain jacket}
      - {say: in medium, expect: {products.*.selected.Size: M}}
      - {say: anything but Fellwick, expect: {reply: {lacks: don't have}}}
  - name: is honest about being a machine
    steps:
      - {say: hello, expect: {intent: chitchat}}
      - {say: are you a real person, expect: {reply: {has: not a person}}}
  - name: finds no direction inside another word
    steps:
      - say: yoga mats
      - say: anything thicker
        expect: {products.0.title: {has: Thick}}
  - name: finds things for a pastime by meaning
    steps:
      - {say: do you have anything for camping, expect: {products.0.title: {has: Tent}}}
  - name: takes a count of packages for a quantity
    steps:
      - {say: got any coffee}
      - {say: the first one, keep: {sku: products.0.sku}}
      - {say: three bags, expect: {cart.lines.0.quantity: 3, cart.lines.0.sku: $sku}}
  - name: does not hold a word of opinion against the listings
    steps:
      - {say: any comfy pillows, expect: {products: {count: 3}, reply: {lacks: exact}}}
