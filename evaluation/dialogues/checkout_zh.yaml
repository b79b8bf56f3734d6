shop: demo-zh
terms:
  - &home {address: {name: 张三, phone: "13800138000", address: 浙江省杭州市西湖区文三路100号}}
  - &shoes {say: 给我来一双42码黑色的轻云缓震跑鞋, expect: {intent: checkout, pending.total: "399.00"}}
  - &nothing_bought {call: GET /orders, expect: {results: {count: 0}}}
cases:
  - name: from a search to an order, asking for what is missing
    steps:
      - {say: 想买双500元以内的跑鞋，平时跑5公里, keep: {second: products.1.title}}
      - {say: 就要第二个, expect: {intent: checkout, pending: null, reply: {has: 尺码}, products.0.title: $second}}
      - {say: 四十码, expect: {reply: {has: 颜色}}}
      - {say: 随便, expect: {reply: {has: 地址}, form.action: address}}
      - say: 寄到上海市浦东新区世纪大道100号，李四收，电话幺三八零零幺三八零零零
        expect: {pending.lines.0.title: $second, reply: {has: [40码, 世纪大道100号, 李四, "13800138000"]}, order: null}
      - {say: 确认, expect: {order.status: placed, pending: null}}
      - {say: 确认}
      - {say: 去结账, expect: {reply: {has: 货到付款}, pending: null}}
      - {call: GET /orders, expect: {results: {count: 1}}}
  - name: details come over several turns, and are used again
    customer: wang
    steps:
      - {say: 我要买轻云缓震跑鞋, expect: {pending: null}}
      - say: 白色42
      - say: 文三路100号
      - say: 杭州市西湖区
      - say: 王芳
      - say: 幺三九
      - say: 零零零零
      - {say: "1234", expect: {reply: {has: [杭州市西湖区文三路100号, 王芳, "13900001234"]}}}
      - {confirm: true, expect: {order.status: placed}}
      - conversation: new
      - {say: 再买一次上次的跑鞋, expect: {intent: checkout, reply: {has: [白色, 42码, 王芳]}, pending.total: "399.00"}}
  - name: corrections during the read-back
    steps:
      - *home
      - *shoes
      - {say: 好的但是换成两件, expect: {order: null, pending.total: "798.00"}}
      - {say: 不是黑色，是白色, expect: {pending.lines.0.options.颜色: 白色}}
      - {say: 大一码, expect: {pending.lines.0.options.尺码: "43"}}
      - {say: 不是100号，是102号, expect: {reply: {has: 文三路102号}}}
      - {say: 不对，是105号, expect: {reply: {has: 文三路105号}}}
      - {say: 收货人改成李四, expect: {reply: {has: 李四}}}
      - {say: 备注放在门卫, expect: {reply: {has: 放在门卫}}, keep: {action: pending.action_id}}
      - {say: 确认一下价格, expect: {pending.action_id: $action, reply: {has: 798元}}}
      - {say: 结账, expect: {pending.action_id: $action}}
      - *nothing_bought
      - {say: 没问题, expect: {order.total: "798.00", order.lines.0.quantity: 2}}
  - name: a change of mind replaces the product
    steps:
      - *home
      - {say: 推荐个蓝牙耳机, keep: {first: products.0.title}}
      - say: 就要第二个，黑色的
      - {say: 还是要第一个吧，黑色, expect: {pending.lines: {count: 1}, pending.lines.0.title: $first}}
      - {say: 不买了, expect: {pending: null}}
      - say: 好的
      - *nothing_bought
  - name: a cart of several things
    steps:
      - *home
      - say: 两双黑色的防磨跑步袜子和一个白色的轻量保温杯加入购物车
        expect: {cart.lines: {count: 2}, cart.lines.0.quantity: 2, pending: null}
      - {say: 袜子改成三双, expect: {cart.lines.0.quantity: 3}}
      - {say: 杯子换成绿色, expect: {cart.lines.1.options.颜色: 绿色}}
      - {say: 少一双袜子, expect: {cart.lines.0.quantity: 2}}
      - {say: 看看购物车, expect: {reply: {has: [袜子, 保温杯]}}}
      - {say: 把杯子去掉, expect: {cart.lines: {count: 1}}}
      - {say: 去结算, expect: {pending.total: "78.00"}}
      - {say: 清空购物车, expect: {pending: null, cart.lines: {count: 0}}}
  - name: a size that is not made, and a product that is sold out
    steps:
      - *home
      - {say: 我要买轻云缓震跑鞋，黑色47码, expect: {pending: null, reply: {has: [47码, "44"]}}}
      - {say: 那就44吧, expect: {pending.lines.0.options.尺码: "44"}}
      - {say: 算了}
      - {say: 我要买清风夏季跑鞋, expect: {pending: null, reply: {has: 没货}}}
  - name: offers come from the rules, and haggling changes nothing
    steps:
      - *home
      - {say: 有优惠吗, expect: {intent: faq, reply: {has: [HELLO20, 满199元减20元]}}}
      - *shoes
      - {say: 可以便宜点吗, expect: {pending.total: "399.00", order: null}}
      - {say: 用优惠码FREE100, expect: {pending.total: "399.00", reply: {has: 无效}}}
      - {say: 用优惠码 hello 二十, expect: {pending.total: "379.00"}}
      - {say: 不用优惠券了, expect: {pending.total: "399.00"}}
      - {say: 用新人券, expect: {pending.total: "379.00"}}
      - {say: 确认下单, expect: {order.total: "379.00"}}
  - name: the usual size is used and said
    customer: zhao
    steps:
      - *home
      - say: 记住我穿42码的鞋
      - conversation: new
      - {say: 我要买黑色的轻云缓震跑鞋, expect: {reply: {has: 按您常穿的42码}, pending.lines.0.options.尺码: "42"}}
  - name: a question in between keeps the order waiting
    steps:
      - *home
      - *shoes
      - {say: 这双多重, expect: {intent: product_question, reply: {has: 确认下单吗}}}
      - {say: 下单了吗, expect: {order: null, reply: {has: 还没有}}}
      - {say: 好的, expect: {order.status: placed}}
