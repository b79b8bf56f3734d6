today: 今天
yesterday: 昨天
on_day: '{day}'
and_more: '{goods}等{count}样商品'
no_goods: 商品
by_number: 订单{number}
by_tail: 尾号{tail}的订单
state:
  placed: 还没发货
  unpaid: 还没付款
  paid: 已付款，等待发货
  shipped: 已发货
  delivered: 已签收
  cancelled: 已取消
  refunded: 已退款
status:
  placed: 您的订单已经下好了，还没发货。
  unpaid: 您的订单还在等待付款，还没发货。
  paid: 您的订单已付款，还没发货。
  shipped: 您的订单已发货，正在路上。
  delivered: 您的订单显示已签收。
  cancelled: 这个订单已经取消了。
  refunded: 这个订单已经退款了。
which_it_is: '{order}，是{day}买的{goods}。'
summary: '{order}，是{day}买的{goods}，金额{total}。'
options: '{name}选的是{options}。'
entry: '{day}买的{goods}，{order}，{state}。'
list: 您最近的订单是这些。
more: 其余的可以在屏幕上看，也可以告诉我订单号。
several: 您有不止一个订单。
no_fit: 没找到完全对得上的订单，我查到的是这些。
which: 您说的是哪一个？
which_of_many: 是其中的哪一个？不是的话，请告诉我商品或者订单尾号。
is_it: 您说的是这一单吗？
one_at_a_time: 我们一单一单来，先办哪一个？
say_number: 那请告诉我订单号，说后四位就行。
not_found: 在您的账号下没有找到这个订单。
check: 请核对一下订单号，再告诉我一次好吗？
none: 在您的账号下没有找到订单。
sign_in: 如果是在别处下的单，请先登录，或者打开订单链接。
not_placed_yet: 这一单还没有提交。
as_it_is: 好的，订单保持不变。
can_cancel: 这单还没发货，可以取消。
cancelled: 订单已经取消了。
money_follows: 已付的{amount}帮您申请了退款，商家审核后退回。
return_instead: 收到货以后如果不需要，可以找我申请退货。
goods_are_fixed: 下单以后的商品和备注，我没法直接修改。
order_again: 您可以让我取消这单再重新买，或者请客服来改。
address:
  can: 这单还没发货，可以改收货信息。
  lead: 我跟您核对一下新的收货信息。
  is: {name: '收件人{value}。', phone: '电话{value}。', address: '地址{value}。'}
  bad_phone: 这个电话号码不完整。
  changed: 收货信息已经改好了。
  ask:
    any: 请告诉我新的地址、收件人或者电话。
    address: 新的收货地址是哪里？请说到门牌号。
    name: 收件人叫什么名字？
    phone: 收件人的完整电话是多少？
    whole: 请把地址说完整，从城市到门牌号。
  title: 新的收货信息
  submit: 提交
failed: 抱歉，系统刚才出了问题。
failure_ticket: 我已经建了加急工单，工单号{number}，客服会跟进。
ticket:
  none: 在您的账号下没有找到这个工单。
  open: 您的工单客服还在处理。
  closed: 您的工单已经处理完了，问题还在的话请告诉我。
