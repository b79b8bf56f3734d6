shop: bare-zh
catalog: bare_zh.csv
cases:
  - name: finds winter quilts by their titles alone
    steps:
      - say: 想买一床冬天盖的被子，五百以内
        expect: {products: {count: 2}, products.*.title: {has: 被, lacks: [夏, 被套, 收纳]}, products.*.reason: {present: true}}
      - {say: 有没有更好的, expect: {products.*.title: {has: 羽绒被}, relaxed: budget}}
  - name: tells phones from their accessories, and reads measures from titles
    steps:
      - {say: 想买个手机, expect: {products.*.price: {min: 1000}}}
      - {say: 这两个哪个内存大, expect: {intent: compare, reply: {has: 512}}}
      - {say: 要白色的手机, expect: {products.*.title: {has: 白色}}}
  - name: asks about kinds that only titles name
    steps:
      - {say: 想买双鞋, expect: {products: [], reply: {has: [拖鞋, 跑鞋]}}}
      - {say: 跑鞋，给我爸穿, expect: {products.*.title: {has: 跑鞋, lacks: 女}}}
