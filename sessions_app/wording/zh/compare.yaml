opening: [帮您比了一下。, 区别在这里。]
which: 您想比较哪两款？说出名字，或者先让我推荐几款。
place: {1: 第一款, 2: 第二款, 3: 第三款}
row: {price: 价格, brand: 品牌, features: 特点, stock: 库存}
in_stock: 有货
sold_out: 缺货
has: "{name}是{value}"
between: ，
"on": "{what}方面，{values}。"
same: "{what}一样，都是{value}。"
not_given: 没有标注
same_price: 价格一样，都是{price}。
cheaper: "{name}是{price}，比{other}便宜{gap}。"
dearer: "{name}是{price}，比{other}贵{gap}。"
point: "{name}，{value}。"
winner: 从商品信息看，是{name}。
advice:
  match: 按您的要求，我会选{name}。
  price: 如果看重价格，我会选{name}。
unknown: 您问的这一点资料里没有写。
little_known: 资料里看不出别的区别。
its_listing: 这款
only_one: 我只找到其中一款，是{name}。您想拿它和哪款比？
