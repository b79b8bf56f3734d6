found: [帮您挑了几款。, 看看这几款。, 这几款比较合适。]
found_one: [找到一款合适的。, 有一款符合。]
more: [再看看这些。, 换了一批。]
cheaper: [有更便宜的。, 这些更实惠。]
better: [有更高一档的。, 看看高一档的。]
each: 每样都帮您挑了。
only_some: 只找到了一部分，没有符合的{thing}。
back: 这是刚才那几款。
place:
  only: "{name}，{price}"
  1: 第一款{name}，{price}
  2: 第二款{name}，{price}
  3: 第三款{name}，{price}
line: "{line}。"
line_with_reason: "{line}，{reason}。"
on_screen: 其余请看屏幕。
such_things: 这样的商品
reason:
  matches: 符合您说的{words}
  in_budget: "{price}，在您的预算内"
  in_stock: 现在有货，{price}
ask:
  opening: [好的。, 没问题。]
  kind: 您想要{choices}？
  aisle: 店里有{choices}，您想看哪一类？
  anything: 您想找哪一类商品？
  budget: 预算大概多少？
relaxed:
  budget: 预算内没有找到，我把预算放宽到了{price}。
  floor: 这个价位没有找到，我放宽到了{price}以上。
  better: 预算内没有更高档的了，这些超出了预算。
  options: 没有完全符合的，{options}暂时没有，这些是别的款式。
  words: 没有完全符合的，没找到标明{words}的，这些比较接近。
  sold_out: 那款暂时卖完了，除了{name}还有这些。
  brand: 这个牌子没有符合的，我放宽到了其他品牌。
  category: 没有完全一样的，店里暂时没有{thing}，这些是相近的品类。
  category_in_budget: 预算内没有找到，{thing}放宽三成也没有，这些是相近的品类。
remembered:
  size: 按您常穿的{size}码挑的。
  brand: 先看您喜欢的{brand}。
  not_brand: 您不喜欢的{brand}已经去掉了。
  budget: 按您平时{price}以内的预算挑的。
  use: 按您的习惯挑的，记得您平时{use}。
  allergy: 标明含{allergen}的已经去掉了，下单前请再核对成分。
  contains: 请注意，这里有含{allergen}的，您说过对它过敏。
none_in_budget: 抱歉，这个预算放宽三成也没有找到。
too_dear: "{thing}最低{price}，要看看吗？"
too_cheap: "{thing}最高{price}，要看看吗？"
unsold: 抱歉，店里暂时没有{thing}。
sold_out: 抱歉，{thing}暂时卖完了。
all_refused: 抱歉，去掉这些就没有别的了。要不要换个条件？
we_have: 我们有{choices}，要看看吗？
else: 要不要看看别的？
no_more: 没有更多了，符合条件的都给您看过了。可以换个预算或者条件再找。
no_cheaper: 没有更便宜的了，{name}的价格已经是这里面低的，{price}。
no_better: 没有更高档的了，{name}已经是高配，{price}。
started_over: 好的，我们重新开始。您想买点什么？
left_it: 好的，想看别的随时告诉我。
tap:
  buy_first: 就要第一个
  buy_it: 就要这个
  compare: 对比前两个
  cheaper: 有便宜点的吗
  more: 换一批
  details: 详细介绍一下
  whatever: 随便
nothing_shown: 还没有给您看过商品呢，您想找什么？
pick_one: 好的，那就先看这几款，喜欢哪个告诉我。
brands: 有{brands}。您想看哪个？
nothing_for_it: 抱歉，没找到这样的商品。
closest: 最接近的是这些。
