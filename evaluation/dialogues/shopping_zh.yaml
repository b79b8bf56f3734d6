shop: demo-zh
terms:
  shoes: &shoes {say: 想买双 500 元以内的跑鞋，平时跑 5 公里, keep: {first: products.0.title, second: products.1.title, third: products.2.title, titles: products.*.title, price: products.1.price}}
cases:
  - name: shows three in budget, with reasons, and then cheaper ones
    steps:
      - say: 想买双 500 元以内的跑鞋，平时跑 5 公里
        expect:
          intent: recommend
          products: {count: 3}
          products.*.price: {max: 500}
          products.*.title: {has: 跑鞋}
          products.*.in_stock: true
          products.*.reason: {present: true}
          products.0.reason: {has: 公里}
          slots.category: 跑鞋
          slots.budget_max: 500
        keep: {price: products.0.price}
      - {say: 有没有便宜一点的, expect: {intent: recommend, products.*.price: {under: $price}, slots.budget_max: 500}}
  - name: asks which kind of shoe, and takes a purpose for the answer
    steps:
      - {say: 想买双鞋, expect: {intent: recommend, products: [], reply: {has: [跑鞋, 还是]}}}
      - {say: 跑步穿的, expect: {products.*.title: {has: 跑鞋}}}
  - name: moves on at 随便
    steps:
      - {say: 想买双鞋}
      - {say: 随便, expect: {products: {count: 3}, products.*.title: {has: 鞋}, reply: {lacks: ？}}}
  - name: asks at most twice
    steps:
      - {say: 推荐点东西, expect: {products: []}}
      - {say: 运动, expect: {intent: recommend}}
      - {say: 都行, expect: {products: {count: 3}, reply: {lacks: ？}}}
  - name: returns to its question after a digression
    steps:
      - {say: 想买双鞋}
      - {say: 今天天气怎么样, expect: {intent: out_of_scope, reply: {has: 跑鞋}}}
      - {say: 你们支持七天无理由退货吗, expect: {intent: faq, reply: {has: 跑鞋}}}
      - {say: 篮球鞋, expect: {products.*.title: {has: 篮球鞋}}}
  - name: takes a bare number for the budget that it asked about
    steps:
      - {say: 推荐个耳机, expect: {reply: {has: 预算}}}
      - {say: 两百以内, expect: {products.*.price: {max: 200}, products.*.title: {has: 耳机}}}
  - name: a correction keeps the budget
    steps:
      - {say: 三百以内的耳机}
      - say: 不是耳机，是音箱
        expect: {products.*.title: {has: 音箱}, products.*.price: {max: 300}, slots.category: 音箱}
  - name: a new topic drops the budget
    steps:
      - {say: 一百以内的保温杯}
      - {say: 我还想看看手机, expect: {products.*.title: {has: 手机, lacks: 壳}, slots.budget_max: null}}
  - name: refuses a colour and then a brand
    steps:
      - *shoes
      - {say: 不要黑色, expect: {products.*.selected.颜色: {not: 黑色}}}
      - {say: 不要逐风的, expect: {products.*.brand: {not: 逐风}, products.*.selected.颜色: {not: 黑色}}}
  - name: narrows to a brand, a colour and a size
    steps:
      - *shoes
      - {say: 有没有山岚的, expect: {products.*.brand: 山岚, products.*.price: {max: 500}}}
      - {say: 推荐黑色43码的跑鞋, expect: {products.*.selected.颜色: 黑色, products.*.selected.尺码: 43}}
  - name: never repeats itself for 换一批
    steps:
      - *shoes
      - {say: 换一批, expect: {products.*.title: {not_in: $titles}, products.*.price: {max: 500}}}
      - {say: 换一批, expect: {products: [], reply: {has: 没有更多}}}
  - name: goes back a list
    steps:
      - *shoes
      - {say: 换一批}
      - {say: 还是看看上一批, expect: {products.*.title: $titles}}
  - name: better means dearer
    steps:
      - {say: 推荐个保温杯，一百以内, keep: {price: products.0.price}}
      - {say: 有没有更好的, expect: {products.*.price: {over: $price}}}
  - name: orders by a measure
    steps:
      - *shoes
      - {say: 要轻一点的, expect: {products.0.title: {has: 飞羽}}}
  - name: stretches the budget and says so
    steps:
      - {say: 两百以内的跑鞋, expect: {relaxed: budget, reply: {has: [放宽, "260"]}, products.*.price: {max: 260}}}
      - {say: 这双多少钱, expect: {intent: product_question, reply: {has: "229"}}}
  - name: names the lowest price when the budget is out of reach
    steps:
      - {say: 一百块以内的跑鞋, expect: {products: [], reply: {has: "229"}}}
      - {say: 好的, expect: {products.0.price: 229, slots.budget_max: null}}
  - name: says when it offers another kind
    steps:
      - {say: 我想买皮鞋, expect: {relaxed: category, reply: {has: [没有, 相近]}}}
      - {say: 有没有洗衣机, expect: {intent: recommend, products: [], reply: {has: 没有洗衣机}}}
  - name: admits a brand that it lacks
    steps:
      - {say: 推荐一个音箱}
      - {say: 有没有索尼的, expect: {reply: {has: [没, 索尼]}, products.*.title: {has: 音箱}}}
  - name: answers about the product pointed at
    steps:
      - *shoes
      - {say: 第二个多少钱, expect: {intent: product_question, products.*.title: [$second], products.0.price: $price}}
      - {say: 有42码吗, expect: {intent: product_question, products.0.selected.尺码: 42}}
      - {say: 有48码吗, expect: {reply: {has: 没有48码}}}
      - {say: 有什么颜色, expect: {products.*.title: [$second], reply: {has: 色}}}
      - {say: 是哪里生产的, expect: {intent: product_question, reply: {has: 没有写}}}
  - name: repeats a question for another product
    steps:
      - {say: 三百以内的蓝牙耳机, keep: {first: products.0.title}}
      - {say: 第二个续航多久, expect: {reply: {has: 小时}}}
      - {say: 那第一个呢, expect: {reply: {has: 小时}, products.*.title: [$first]}}
  - name: finds a product by part of its name
    steps:
      - {say: 这个多少钱, expect: {intent: product_question, products: []}}
      - {say: 轻云跑鞋, expect: {reply: {has: "399"}, products: {count: 1}}}
      - {say: 有多重, expect: {reply: {has: "245"}}}
  - name: compares by real differences
    steps:
      - *shoes
      - {say: 对比一下前两个, expect: {intent: compare, comparison.products: [$first, $second], comparison.rows: {count: {min: 4}}}}
      - {say: 哪个更轻, expect: {intent: compare, reply: {has: 克}}}
      - {say: 第三个多少钱, expect: {products.*.title: [$third]}}
  - name: compares by name and buys the cheaper
    steps:
      - {say: 轻云和飞羽有什么区别, expect: {intent: compare, products: {count: 2}, reply: {has: 70元}}}
      - {say: 就要便宜的那个, expect: {intent: checkout, reply: {has: 飞羽}, order: null}}
  - name: knows that there is no fifth
    steps:
      - *shoes
      - {say: 第五个多少钱, expect: {products: [], reply: {has: 3款}}}
  - name: says it again, and starts over
    steps:
      - {say: 五百以内的跑鞋, keep: {said: reply}}
      - {say: 再说一遍, expect: {reply: $said}}
      - {say: 重新开始, expect: {slots.category: null, slots.budget_max: null}}
  - name: understands a recogniser's spelling
    steps:
      - {say: "想買個藍牙兒機,三百以內", expect: {products.*.title: {has: 耳机}, products.*.price: {max: 300}}, keep: {second: products.1.title}}
      - {say: 弟二个多少钱, expect: {products.*.title: [$second]}}
  - name: serves two requests
    steps:
      - {say: 推荐一款保温杯，另外你们发什么快递, expect: {products.*.title: {has: 保温杯}, citations: {present: true}}}
      - {say: 谢谢, expect: {intent: chitchat}}
  - name: keeps a gift's budget on the way to a product
    steps:
      - {say: 想给女朋友买个生日礼物，预算三百, expect: {products: []}}
      - {say: 数码, expect: {products.*.price: {max: 300}}}
      - {say: 音箱, expect: {products.*.price: {max: 300}, products.*.title: {has: 音箱}}}
  - name: looks at both ends of the whole shelf
    steps:
      - {say: 最便宜的跑鞋, expect: {products.0.price: 229}}
      - {say: 最贵的呢, expect: {products.0.price: 1099}}
  - name: tries another colour on the whole shelf
    steps:
      - {say: 有没有红色的跑鞋, expect: {products.*.selected.颜色: 红色}}
      - {say: 绿色的呢, expect: {products.*.selected.颜色: 绿色}}
  - name: varies its small talk
    steps:
      - {say: 给我讲个笑话, keep: {said: reply}}
      - {say: 给我讲个笑话, expect: {reply: {not: $said}, products: []}}
  - name: uses what it remembers, and says so
    customer: runner
    steps:
      - {say: 记住我穿42码}
      - {say: 记住我不喜欢逐风}
      - conversation: new
      - {say: 五百以内的跑鞋, expect: {products.*.brand: {not: 逐风}, products.0.selected.尺码: 42, reply: {has: 42码}}}
  - name: takes a noun before 有吗 as a request, and a phone in a question as part of it
    steps:
      - say: 耳机有吗
        expect: {intent: recommend, products.*.title: {has: 耳机}}
        keep: {first: products.0.sku}
      - say: 第一个连得上我的手机吗
        expect: {intent: product_question, products.0.sku: $first}
  - name: finds things for a purpose by meaning
    steps:
      - {say: 有没有露营用的东西, expect: {products.0.title: {has: 帐篷}}}
      - {say: 想喝咖啡，有啥, expect: {products.*.title: {has: 咖啡}, reply: {lacks: 没有}}}
  - name: shows each of two counted things
    steps:
      - {say: 我要两个枕头一床被子, expect: {products.0.title: {has: 枕}, products.1.title: {has: 被}}}
  - name: answers a bare measure for the products on show
    steps:
      - {say: 保温杯有粉色的吗}
      - {say: 容量多大, expect: {intent: product_question, reply: {has: [1升, 350毫升]}}}
      - {say: 有没有降噪耳机}
      - {say: 续航呢, expect: {intent: product_question, reply: {has: 小时}}}
  - name: tells the shipping fee when the articles only give times
    steps:
      - {say: 新疆包邮吗, expect: {intent: faq, reply: {has: 运费}}}
