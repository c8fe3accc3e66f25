package scenarios

const SearchWalk = searchWalk
