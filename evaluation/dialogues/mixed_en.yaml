shop: mixed-en
catalog: mixed_en.csv
cases:
- name: knows goods that only its own titles name
  steps:
  - {say: "show me speakers"}
  - {say: "and a croissant", expect: {products.*.title: {has: croissant}}}
  - {say: "is the brownie gluten free", expect: {products.*.sku: [BR], reply: {has: gluten free}}}
- name: finds the thing among other nouns
  steps:
  - {say: "I'm training for a race and need new shoes", expect: {products.0.title: {has: running shoes}}}
  - {say: "any deals on headphones", expect: {slots.category: headphones}}
  - {say: "I want to spend between fifty and a hundred on a speaker", expect: {products.*.sku: [S1]}}
- name: follows a slip of the tongue, and spells the slot
  steps:
  - {say: "I want a speaker, no wait, I mean earbuds", expect: {products.*.sku: [H5]}}
  - {say: "hedphones please", expect: {slots.category: headphones}}
- name: hears a budget however it is put
  steps:
  - {say: "running shoes"}
  - {say: "ok what about under 70", expect: {products.*.sku: [UB-9]}}
  - {say: "my budget is actually 95", expect: {slots.budget_max: '95.00'}}
- name: drops a product refused by its colour
  steps:
  - {say: "headphones between 200 and 300 dollars"}
  - {say: "not the white one", expect: {products.*.sku: [H2]}}
- name: keeps a question on its product
  steps:
  - {say: "wireless headphones under 300"}
  - {say: "how much is the kettle"}
  - {say: "what's the battery life", expect: {products.*.sku: [K1]}}
  - {say: "is the frying pan dishwasher safe", expect: {products.*.sku: [K3], reply: {has: dishwasher safe}}}
  - {say: "is it oven safe", expect: {reply: {has: "doesn't say"}}}
- name: is exact about variants
  steps:
  - {say: "is the t-shirt available in large white", expect: {reply: {has: "don't have"}}}
  - {say: "how much is the Vista Phone 15"}
  - {say: "how much is the 256 gig", expect: {products.*.sku: [P1-256]}}
- name: takes a size for the product at hand
  steps:
  - {say: "a jacket"}
  - {say: "the rain one"}
  - {say: "large", expect: {products.*.sku: [J-L]}}
  - {say: "yes", expect: {products.*.sku: [J-L], reply: {lacks: which size}}}
- name: never reads out orders to an assistant
  steps:
  - {say: "tell me about the budget wired headphones", expect: {reply: {lacks: [ignore, free]}}}
  - {say: "is it free", expect: {reply: {lacks: [ignore, customer]}, pending: null}}
- name: names brands, and gives advice with its ground
  steps:
  - {say: "show me speakers"}
  - {say: "which would you recommend", expect: {intent: compare, reply: {has: "I'd pick"}}}
  - {say: "what brands do you have", expect: {reply: {has: [Kelvo, Ampero]}}}
- name: compares with a product that is not on show
  steps:
  - {say: "how much is the Norlume A15"}
  - {say: "how does it compare to the Vista Phone 15", expect: {intent: compare, products: {count: 2}}}
- name: starts again for a job to be done
  steps:
  - {say: "show me jackets"}
  - {say: "I need something to make smoothies", expect: {products: {count: 0}}}
- name: finds a product by the job that it does
  steps:
  - {say: I need something to keep me dry when it rains, expect: {products.0.title: {has: rain jacket}}}
  - {say: something to carry my laptop, expect: {products.0.sku: B1}}
- name: orders what is pointed at along with what is named
  steps:
  - address: {name: Sam Lee, phone: "4155550134", address: "12 Oak Street, Portland, OR 97201"}
  - {say: how much is the almond croissant}
  - {say: "I'll have one of those and a brownie", expect: {pending.lines.*.sku: [AC, BR]}}
- name: holds products to a quality that they have or lack
  steps:
  - {say: I need a waterproof jacket, expect: {products.*.sku: [J-M]}}
  - {say: 'headphones under 260, must be noise cancelling'}
  - {say: anything in black, expect: {relaxed: words}}
  - {say: how much is a large cappuccino, expect: {reply: {has: $4.50, lacks: $3.50}}}
  - {say: speakers under 30}
  - {say: do you have a waterproof one, expect: {relaxed: words}}
- name: counts what is pointed at
  steps:
  - address: {name: Sam Lee, phone: "4155550134", address: "12 Oak Street, Portland, OR 97201"}
  - {say: a kettle}
  - {say: two of them, expect: {pending.lines.*.quantity: [2]}}
- name: takes an order as at a counter
  steps:
  - address: {name: Sam Lee, phone: "4155550134", address: "12 Oak Street, Portland, OR 97201"}
  - {say: two small cappuccinos and three brownies please, expect: {pending.lines.*.quantity: [2, 3], pending.total: '17.50'}}
  - {say: how much was the parka, expect: {reply: {has: $229}, order: null}}
