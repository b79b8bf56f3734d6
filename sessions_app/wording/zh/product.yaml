pair: "{name}：{value}"
opening:
  price: 价格查到了。
  "yes": 有的。
  "no": 不好意思。
  choices: 可以选的有这些。
  facts: 我看了商品资料。
  overview: 给您介绍一下。
  unknown: 这个我不确定。
  picked: 好的。
sentence: "{text}。"
price: "{name}，{price}。"
on_sale: "{name}现价{price}，原价{usual}。"
price_range: "{name}按规格不同，{low}到{high}。"
in_stock: "{name}现在有货。"
few: "{name}有货，还剩{count}件。"
gone: "{name}暂时缺货。"
variant: "{name}的{values}"
lacks: "{name}现在没有{value}。"
instead: 有货的是{values}。
comes_in:
  colour: &comes_in "{name}的{option}有{values}。"
  size: *comes_in
  other: *comes_in
and_more: "{values}等"
brand: "{name}的品牌是{brand}。"
attribute: "{name}，{what}是{value}。"
described: "{name}的介绍里说，{value}。"
in_title: "{name}标的是{value}。"
features: 特点是{values}。
unknown: "{name}的资料里没有写，需要的话可以转人工问问。"
unknown_all: 这几款的资料里都没有写，需要的话可以转人工问问。
unknown_rest: 其余的资料里没有写。
which: 您问的是哪件商品？告诉我名字，我帮您查。
which_of: 有几款都符合，您说的是{names}？
beyond: 没有这一款，现在只列了{count}款，您说的是哪一个？
want_it: 要这款吗？
size: "{size}码"
