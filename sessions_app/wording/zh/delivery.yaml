ask:
  everything: 请告诉我收货地址，还有收货人和电话。
  address: 请告诉我收货地址。
  door: 还差详细地址，请问是哪条路、多少号？
  area: 这个地址在哪个城市？
  name: 请问收货人是谁？
  name_and_phone: 请告诉我收货人和电话。
  phone: 请告诉我收货人的电话。
  more_digits: 电话号码还不完整，我听到{digits}，共{count}位。请接着说，或者从头再说一遍。
bad_phone: 这个电话号码不太对，我听到了{count}位，手机号是1开头的11位。
none_saved: 您还没有保存过地址。
saved: 收货地址已经记下了，{address}，收货人{name}，电话{phone}。
label: {name: 收货人, phone: 电话, address: 收货地址}
form: {title: 收货信息, submit: 使用这个地址}
is: 您保存的收货信息是这样的，{address}，{name}收。
