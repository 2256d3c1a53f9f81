type: ciou
