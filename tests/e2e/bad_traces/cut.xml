<hierarchy>
<node text="a">