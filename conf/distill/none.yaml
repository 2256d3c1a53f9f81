# @package _global_
distill: null
