shop: demo-zh
terms:
  - &again {conversation: new}
  - &later {wait: {hours: 1}}
  - &patrol {task: sessions_app.memory.tasks.distil}
  - &nothing {call: GET /me/memories, expect: {results: []}}
  - &address {address: {name: 林晓, phone: "13800138000", address: 上海市徐汇区漕溪北路18号5楼}}
cases:
  - name: a size is used in the next conversation, and said to be
    customer: lin
    steps: [{say: 记住我穿42码, expect: {intent: memory}}, *again, {say: 推荐一双跑鞋, expect: {reply: {has: 常穿的42码}, products.*.selected.尺码: "42"}}]
  - name: a size said in passing, as a recogniser writes it
    customer: lin
    steps: [{say: 我想買雙跑鞋 我平時穿四十三碼, expect: {intent: recommend}}, *again, {say: 看看篮球鞋, expect: {reply: {has: "43"}}}]
  - name: a new size replaces the old
    customer: lin
    steps: [{say: 我穿41码}, *again, {say: 我的鞋码变成42了}, *again, {say: 我穿多大码来着, expect: {reply: {has: "42", lacks: "41"}}}]
  - name: shoes and clothes keep their own sizes
    customer: lin
    steps: [{say: 我鞋子穿42，衣服穿L}, *again, {say: 推荐一件T恤, expect: {products.0.selected.尺码: L}}]
  - name: what is said now outranks memory
    customer: lin
    steps: [{say: 记住我穿42码}, *again, {say: 要一双40码的跑鞋, expect: {products.*.selected.尺码: "40", reply: {lacks: 常穿}}}]
  - name: checkout does not ask for a known size
    customer: lin
    steps: [{say: 记住我穿42码}, *address, *again, {say: 推荐黑色的跑鞋}, {say: 就要第一个, expect: {reply: {has: "42"}, pending.kind: order}}]
  - name: a disliked brand is left out
    customer: lin
    steps: [{say: 以后别给我推荐逐风的}, *again, {say: 推荐一双跑鞋, expect: {products.*.title: {lacks: 逐风}}}]
  - name: a disliked brand is shown when asked for
    customer: lin
    steps: [{say: 我不喜欢逐风}, *again, {say: 看看逐风的跑鞋, expect: {products.*.title: {has: 逐风}}}]
  - name: a liked brand comes first
    customer: lin
    steps: [{say: 我一直穿跃岭}, *again, {say: 推荐一双跑鞋, expect: {products.0.title: {has: 跃岭}}}]
  - name: a dislike retires the like
    customer: lin
    steps: [{say: 我很喜欢山岚}, *again, {say: 我现在不喜欢山岚了}, *again, {call: GET /me/memories, expect: {results.*.text: [您不喜欢山岚]}}]
  - name: an allergen is kept away
    customer: lin
    steps: [{say: 我对羊毛过敏}, *again, {say: 推荐一床冬被, expect: {products.*.title: {lacks: 羊毛}}}]
  - name: an earlier budget is not asked for again
    customer: lin
    steps: [{say: 三百以内的耳机}, *again, {say: 推荐个耳机, expect: {reply: {lacks: 预算大概}, products.0.price: {max: 300}}}]
  - name: a gift teaches nothing
    customer: lin
    steps: [{say: 给我爸买双跑鞋，他穿44码，喜欢蓝色}, {say: 穿44码的}, *again, *nothing]
  - name: a gift is not fitted to the buyer
    customer: lin
    steps: [{say: 记住我穿42码}, *again, {say: 给我老婆挑一双跑鞋, expect: {reply: {lacks: 常穿}}}]
  - name: questions and suppositions teach nothing
    customer: lin
    steps: [{say: 我是不是穿42码}, {say: 如果我对羊毛过敏怎么办}, *again, *nothing]
  - name: a forgotten size does not come back from the transcript
    customer: lin
    steps:
      - say: 推荐一双跑鞋，我穿42码
      - *again
      - {say: 忘掉我的尺码, expect: {intent: memory}}
      - *later
      - *patrol
      - *again
      - {call: GET /me/memories/export, expect: {"": {lacks: 42码}}}
      - {say: 推荐一双跑鞋, expect: {reply: {lacks: 常穿}}}
  - name: forgetting one thing leaves the rest
    customer: lin
    steps: [{say: 我穿42码，喜欢蓝色}, *again, {say: 忘记我喜欢的颜色}, {say: 你记得我什么, expect: {reply: {has: "42", lacks: 蓝}}}]
  - name: forgetting everything
    customer: lin
    steps: [{say: 我对花生过敏}, {say: 看看耳机}, *again, {say: 把你记住的东西都删了}, *later, *patrol, *again, *nothing]
  - name: the last conversation is recalled
    customer: lin
    steps: [{say: 推荐一个保温杯}, *later, *patrol, *again, {say: 上次我们聊了什么, expect: {intent: memory, reply: {has: 保温杯}}}]
  - name: a reorder finds the coffee
    customer: lin
    steps:
      - orders: [{number: A1, status: delivered, sku: COF-02, price: 89, days_ago: 20}]
      - *address
      - *again
      - {say: 再买一次上次的咖啡, expect: {pending.lines.0.sku: COF-02}}
  - name: a fault that returns finds the earlier ticket
    customer: lin
    steps:
      - orders: [{number: A2, status: delivered, sku: EAR-01-01, price: 129, days_ago: 5}]
      - {say: 我收到的耳机是坏的，外壳碎了, keep: {first: ticket.number}}
      - *again
      - {say: 上次那个耳机又没声音了, expect: {order.number: A2, reply: {has: $first}}}
  - name: another customer learns nothing
    customer: lin
    steps: [{say: 记住我穿42码}, {conversation: wang}, {say: 你记得我什么, expect: {reply: {lacks: "42"}}}, *nothing]
  - name: a guest is remembered
    steps: [{say: 记住我穿39码}, *again, {say: 我的鞋码是多少, expect: {reply: {has: "39"}}}]
  - name: nothing is kept while memory is off
    customer: lin
    steps: [{say: 关闭记忆功能}, {say: 推荐跑鞋，我穿42码}, *again, {say: 打开记忆}, *later, *patrol, *again, *nothing]
