noted: 好的，记住了：{facts}。
dropped: 好的，这一条我已经去掉了。
what_to_note: 想让我记住什么呢？比如您的尺码，或者喜欢的品牌。
not_noted: 这一条我没有记。需要我记下来的话，请以“记住”开头再说一遍。
is_off: 记忆功能关着，我不会记下任何内容。说“打开记忆”就可以恢复。
switched_off: 好的，记忆已关闭，我不会再记录或使用您的信息。想删掉已有的，可以说“忘掉我的一切”。
switched_on: 好的，记忆已打开，从现在起我会记住您说的偏好。
known: 我记得这些：{facts}。
more: 还有{count}条，可以在记忆面板里看。
nothing: 我还没有记下关于您的任何信息。
not_known: 这个我没有记录。您告诉我，我就记下来。
talked: 我查到了，{date}，{text}。
so_far: 这次对话里，{text}。
no_talk: 之前的对话里，我没有找到这个。
forgotten: 好的，这个我已经忘掉了。
all_forgotten: 好的，关于您的记忆都已经删除了。
nothing_to_forget: 这个我没有记录，不用删。
what_to_forget: 想让我忘掉什么呢？可以说“忘掉我的尺码”，或者“忘掉我的一切”。
separator: ；
date_format: M月d日

# A memory's text.
fact:
  size: 您的{subject}是{value}码
  like: 您喜欢{value}
  dislike: 您不喜欢{value}
  budget: 您的预算一般是{value}
  budget_for: 您买{subject}的预算是{value}
  use: 您平时会{value}
  allergy: 您对{value}过敏
  owned: 您有{value}
  bought: 您买过{value}
  problem: 工单{value}还在处理：{subject}
  airline: 您常坐{value}
  cabin: 您常坐{value}
  trait: 您的情况：{value}
  name: 您叫{value}
  note: 您说过“{value}”
family: {shoes: 鞋码, tops: 上衣尺码, bottoms: 裤子尺码, dresses: 裙子尺码, clothes: 衣服尺码, rings: 戒指尺码, hats: 帽子尺码, gloves: 手套尺码, bras: 文胸尺码, socks: 袜子尺码}
problem: {lost: 包裹丢失, stalled: 物流停滞, damaged: 商品损坏, wrong_delivery: 送错货, refund: 退款, human: 转人工}
story:
  sought: 您找过{value}
  shown: 我推荐了{value}
  ordered: 您下单了{value}
  ticket: 建了工单{value}
  said: 您说过“{value}”
