#include <algorithm>
#include <filesystem>
#include <functional>
#include <future>
#include <iostream>
#include <map>
#include <regex>
#include <unordered_map>
#include <variant>
int main(int argc, char **argv) {
  std::regex word("[a-z]+");
  std::map<std::string, std::variant<int, double>> seen;
  std::unordered_map<int, std::function<void()>> jobs;
  for (auto &entry : std::filesystem::directory_iterator(argc > 1 ? argv[1] : ".")) {
    std::string name = entry.path().string();
    if (std::regex_search(name, word))
      seen[name] = 1;
    jobs[name.size()] = [name] { std::cout << name << '\n'; };
  }
  return std::async([&] { return (int)seen.size(); }).get();
}
