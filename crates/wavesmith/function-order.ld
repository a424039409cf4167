SECTIONS { .text.hot : { *(.text.none) } } INSERT BEFORE .text;
